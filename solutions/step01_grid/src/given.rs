include!("../../../chapters/step01_grid/src/given.rs");
