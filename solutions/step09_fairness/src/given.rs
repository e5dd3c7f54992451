include!("../../../chapters/step09_fairness/src/given.rs");
