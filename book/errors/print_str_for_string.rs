pub fn greeting() -> String {
    "hello"
}
