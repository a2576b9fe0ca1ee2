//! The recipes for a census on many machines, with this machine in the place of them all.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::{blocks_for, run_script};
use crate::shell::Shell;

/// Runs the command here, whichever host is named. Like `sshd` it sets `SHELL`, without which GNU
/// parallel runs nothing and reports success.
const SSH: &str = r#"#!/bin/sh
echo "$1" >>hosts
while [ "$1" != -- ]; do shift; done
shift
SHELL=/bin/sh exec sh -c "$*"
"#;

/// Runs an array's tasks one after the other, as job 7.
const SBATCH: &str = r#"#!/bin/sh -e
case "$1 $2" in
"--parsable "*)
    export SLURM_CPUS_PER_TASK=$(sed -n 's/^#SBATCH --cpus-per-task=//p' "$2")
    for task in $(seq $(sed -n 's/^#SBATCH --array=\(.*\)-/\1 /p' "$2")); do
        SLURM_ARRAY_TASK_ID=$task sh "$2" >"slurm-7_$task.out"
    done
    echo 7 ;;
"--dependency=afterok:7 --wrap") sh -c "$3" ;;
*) exit 2 ;;
esac
"#;

const FEW_SOUPS: &str = "--soups 100";

#[test]
#[ignore = "needs GNU parallel"]
fn gnu_parallel_gives_the_single_run() {
    let [recipe] = blocks_for("parallel");
    let shell = with_program("ssh", SSH);
    run_script(&shell, &shrink(&recipe, "--soups 1e9"));
    assert_is_the_single_run(&shell);
    let hosts = shell.read("hosts");
    assert!(hosts.contains("node1") && hosts.contains("node2"));
}

#[test]
fn slurm_gives_the_single_run() {
    let [task, submission] = blocks_for("slurm");
    let shell = with_program("sbatch", SBATCH);
    shell.write("census.sh", shrink(&task, "--soups 1e10"));
    run_script(&shell, &submission);
    assert_is_the_single_run(&shell);
}

fn with_program(name: &str, script: &str) -> Shell {
    let shell = Shell::new();
    shell.write(name, script);
    fs::set_permissions(shell.path(name), Permissions::from_mode(0o755)).unwrap();
    shell
}

fn shrink(script: &str, many_soups: &str) -> String {
    assert!(script.contains(many_soups), "{script}");
    script.replace(many_soups, FEW_SOUPS)
}

#[track_caller]
fn assert_is_the_single_run(shell: &Shell) {
    let single = shell.run(&format!("census {FEW_SOUPS} --seed monday --json"));
    assert_eq!(shell.read("monday.json"), single.answer());
}
