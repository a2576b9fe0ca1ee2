//! How the cost of analysis grows with the job.

criterion::criterion_main!();
