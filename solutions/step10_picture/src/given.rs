include!("../../../chapters/step10_picture/src/given.rs");
