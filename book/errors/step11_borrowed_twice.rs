pub fn count_down(number: usize, list: &mut Vec<usize>) {
    if number > 0 {
        list.push(number);
        count_down(number - 1, &mut list);
    }
}
