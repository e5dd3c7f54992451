fn main() {
    let t = std::time::Instant::now();
    let s = huarong_solver::Solver::new();
    let m = huarong_solver::Monitor::new();
    let a: Vec<String> = std::env::args().collect();
    if a.len() > 2 {
        let g: huarong_board::Board = a[1].parse().unwrap();
        let mut d = huarong_board::Dice::seeded(1);
        let mut sc = 0.0;
        let n: usize = a[2].parse().unwrap();
        let mut worst = 0f64;
        for _ in 0..n {
            let b = step06_win_check::fair_deal(&g, &mut d);
            let m = huarong_solver::Monitor::new();
            let t = std::time::Instant::now();
            s.solve_with(&b, &g, &m).unwrap();
            worst = worst.max(t.elapsed().as_secs_f64());
            sc += (m.progress().nodes as f64).sqrt();
        }
        println!(
            "{:.0} {:?} worst {worst:.2}",
            (sc / n as f64).powi(2),
            t.elapsed()
        );
        return;
    }
    for l in std::fs::read_to_string(&a[1])
        .unwrap()
        .lines()
        .filter(|l| !l.starts_with('#'))
    {
        let (n, b) = l.split_once('\t').unwrap();
        let b: huarong_board::Board = b.parse().unwrap();
        assert_eq!(
            s.solve_with(&b, &step01_grid::ordered_board(b.size()), &m)
                .unwrap()
                .moves
                .len(),
            n.parse::<usize>().unwrap()
        );
    }
    println!("{:?} {:?}", t.elapsed(), m.progress());
}
