fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (mut to, mut rolls): (Vec<usize>, _) = ((0..101).collect(), [0; 101]);
    numbers[2..].chunks(2).for_each(|jump| to[jump[0]] = jump[1]);
    let mut open = std::collections::VecDeque::from([1]);
    while let Some(from) = open.pop_front() {
        for &end in to.iter().skip(from + 1).take(6) {
            if rolls[end] == 0 {
                rolls[end] = rolls[from] + 1;
                open.push_back(end);
            }
        }
    }
    println!("{}", rolls[100]);
}
