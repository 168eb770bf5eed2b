use super::*;

#[test]
fn only_an_error_that_may_pass_is_tried_again_and_not_for_ever() {
    for (error, failures, expected) in [(32, 3, (true, 4)), (32, 99, (false, 11)), (2, 3, (false, 1))] {
        let mut tries = 0;
        let outcome = persistently(
            |error| error.raw_os_error() == Some(32),
            || {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(error)) }
            },
        );
        assert_eq!((outcome.is_ok(), tries), expected);
    }
    let held = [5, 32, 2].map(|code| is_held_by_another(&io::Error::from_raw_os_error(code)));
    assert_eq!(held, [cfg!(windows), cfg!(windows), false]);
}
