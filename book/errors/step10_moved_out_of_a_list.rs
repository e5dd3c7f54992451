pub fn first_row_length(rows: &Vec<Vec<char>>) -> usize {
    let row = rows[0];
    row.len()
}
