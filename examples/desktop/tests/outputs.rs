use std::fs;

use super::folder::{Folder, taps};

const OUTPUTS: [&str; 5] = ["record", "screenshot", "gif", "wav", "save"];

/// A folder with a file for each kind of input, named as its flag is.
fn with_inputs(name: &str) -> Folder {
    let folder = Folder::new(name);
    folder.write("script", "b 50");
    folder.write("puzzle", ".234341221434321");
    folder.write("song", "tune::c");
    image::RgbImage::new(8, 8).save_with_format(folder.0.join("picture"), image::ImageFormat::Png).unwrap();
    fs::create_dir(folder.0.join("sub")).unwrap();
    folder
}

/// Names for the file `name`, which need not exist.
fn spellings(folder: &Folder, name: &str) -> Vec<String> {
    let mut spellings = vec![name.into(), format!("./{name}"), format!("sub/../{name}")];
    if fs::hard_link(folder.0.join(name), folder.0.join(format!("{name}-twin"))).is_ok() {
        spellings.push(format!("{name}-twin"));
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(name, folder.0.join(format!("{name}-link"))).unwrap();
        std::os::unix::fs::symlink(".", folder.0.join(format!("{name}-here"))).unwrap();
        spellings.extend([format!("{name}-link"), format!("{name}-here/{name}")]);
    }
    spellings
}

#[test]
fn no_output_may_be_an_input_under_any_spelling() {
    let folder = with_inputs("inputs");
    let inputs = "--script @script --picture @picture --puzzle @puzzle --song @song";
    for input in ["script", "picture", "puzzle", "song"] {
        let before = folder.read(input);
        for spelling in spellings(&folder, input) {
            for output in OUTPUTS {
                assert_eq!(
                    folder.error(&format!("{inputs} --{output} @{spelling}")),
                    format!("{spelling}: --{output} needs a file of its own, but --{input} names this one")
                );
            }
        }
        assert_eq!(folder.read(input), before);
    }
    assert!(folder.error("--picture @picture --export-picture @picture-twin").contains("file of its own"));
    folder.write("names-song", "song song\nb 50");
    assert!(folder.error("--script @names-song --wav @song").ends_with("--song names this one"));
}

#[test]
fn no_two_outputs_may_be_one_file_whether_or_not_it_exists_yet() {
    let folder = with_inputs("outputs");
    folder.write("old", "old");
    let names = ["old", "new"].map(|name| (name, spellings(&folder, name)));
    let before = folder.names();
    for (name, spellings) in names {
        for (spelling, pair) in spellings.iter().flat_map(|it| OUTPUTS.windows(2).map(move |pair| (it, pair)))
        {
            let [first, second] = [pair[0], pair[1]];
            assert_eq!(
                folder.error(&format!("--script @script --{first} @{name} --{second} @{spelling}")),
                format!("{spelling}: --{second} needs a file of its own, but --{first} names this one")
            );
        }
    }
    assert_eq!((folder.names(), folder.read("old")), (before, b"old".to_vec()));
}

#[test]
fn a_save_is_not_set_aside_where_an_output_is_to_go() {
    let folder = Folder::new("aside-output");
    folder.write("save", "Dear diary");
    folder.play("", "--save @save --record @save.unused-1");
    assert_eq!(folder.read("save.unused-2"), b"Dear diary");
}

#[test]
fn a_run_that_fails_leaves_every_old_file_and_makes_no_new_one() {
    let folder = with_inputs("failing");
    folder.write("old", "old");
    let before = folder.names();
    let mut failures = vec![("@missing/run", "missing/run: cannot write here")];
    // This one fails well into the run.
    if cfg!(target_os = "linux") {
        failures.push(("/dev/full", "/dev/full: "));
    }
    folder.write("script", "none 2000");
    for (wav, start) in failures {
        let message = folder.error(&format!("--script @script --screenshot @old --gif @new --wav {wav}"));
        assert!(message.starts_with(start), "{message}");
        assert_eq!((&folder.names(), folder.read("old")), (&before, b"old".to_vec()));
    }
}

#[cfg(unix)]
#[test]
fn an_output_is_replaced_whole_through_its_link_and_a_device_is_written_as_it_is() {
    let folder = Folder::new("whole");
    folder.write("real", "old");
    std::os::unix::fs::symlink("real", folder.0.join("link")).unwrap();
    fs::hard_link(folder.0.join("real"), folder.0.join("backup")).unwrap();
    folder.play("b 50", "--record @link --gif /dev/null --screenshot /dev/null");
    assert!(folder.read("real").ends_with(b"\nb 50\n") && folder.0.join("link").is_symlink());
    assert_eq!(folder.read("backup"), b"old");
    assert_eq!(folder.names(), ["backup", "link", "real", "script"]);
}

#[cfg(unix)]
#[test]
fn a_files_name_stays_text_in_a_recording_a_note_and_an_error() {
    use crate::handheld::content::Content;
    use crate::session::Session;
    const NAME: &str = "a\u{1b}[2J\u{9b}\u{202e}\nstart";
    const SHOWN: &str = r"a\u{1b}[2J\u{9b}\u{202e}\nstart";

    let folder = with_inputs("names");
    assert!(folder.error(&format!("--script @{NAME}")).starts_with(&format!("{SHOWN}: ")));

    folder.write(NAME, folder.read("picture"));
    folder.play(taps("b"), &format!("--game slide --picture @{NAME} --record @record --screenshot @live"));
    assert!(String::from_utf8(folder.read("record")).unwrap().contains(&format!("{SHOWN}\n\nb 50\n")));
    folder.play(folder.read("record"), "--screenshot @replay");
    assert!(folder.read("live") == folder.read("replay"));

    let arguments = folder.arguments(&format!("--save @{NAME}")).unwrap();
    let mut setup = arguments.setup.clone();
    let saver = crate::prepare_files(arguments.saving.named(), &mut setup, &arguments).unwrap();
    let mut session: Session =
        Session::start(&setup, Content::load(&setup).unwrap(), &arguments.outputs, saver).unwrap();
    assert!(session.take_notes()[0].ends_with(&format!("{SHOWN}.unused-1")));
}
