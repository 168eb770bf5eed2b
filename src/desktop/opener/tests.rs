use super::*;

const ODD: &str = "-rf \"a\" 'b' %20 #c $(d) `e`;\n&";

#[test]
fn every_system_gets_the_path_whole_and_absolute() {
    let file = Path::new(ODD).join("x.popfall");
    let whole = std::env::current_dir().unwrap().join(&file);
    for (system, program, arguments) in [
        ("linux", "xdg-open", vec![whole.parent().unwrap().into()]),
        ("macos", "open", vec![OsString::from("-R"), whole.clone().into()]),
        ("windows", EXPLORER, vec!["/select,".into(), whole.clone().into()]),
    ] {
        assert_eq!(call(system, &Opening::FolderOf(file.clone())), (program, arguments));
    }
}

#[test]
fn a_program_gets_the_path_as_one_argument_and_its_failure_is_told() {
    let dir = tempfile::TempDir::new().unwrap();
    let path = dir.path().join(ODD);
    std::fs::create_dir(&path).unwrap();
    // It stands in for an opener, and succeeds only if the path reaches it intact.
    let arguments = [path.clone().into()];
    assert_eq!(run("rmdir", &arguments), Ok(()));
    assert!(run("true", &arguments).unwrap_err().contains("No such file"));
    std::fs::create_dir(&path).unwrap();
    assert_eq!(run("false", &arguments).unwrap_err(), "false failed (exit status: 1)");
    assert!(run("popfall-has-no-such-opener", &arguments).unwrap_err().starts_with("cannot run popfall-"));
}
