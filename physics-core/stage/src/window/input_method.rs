//! X11's input methods, such as IBus, with which people type Chinese or Japanese. One that runs can
//! keep our letters for itself, and minifb crashes if `XMODIFIERS` names one that does not run.

/// Starts the lesson afresh without an input method, in this same process, if one is set. Changing
/// our own environment would need `unsafe`.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn avoid_input_method() {
    use std::env;
    use std::os::unix::process::CommandExt;

    let is_set = env::var_os("XMODIFIERS").is_some_and(|value| !value.is_empty());
    if is_set && let Ok(program) = env::current_exe() {
        let mut again = std::process::Command::new(program);
        // This returns only if it fails, and then we try our luck as we are.
        let _ = again.args(env::args_os().skip(1)).env_remove("XMODIFIERS").exec();
    }
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub fn avoid_input_method() {}
