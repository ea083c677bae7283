//! Files on disk: lists that change in quiet ways, paths that are refused, and what `fmt` leaves alone.

use serde_json::json;
use tower_lsp::lsp_types::Url;

use crate::client::Client;
use crate::{codes, run, write};

const INCLUDING: &str = "[dictionary]\ninclude = list.txt\n[board]\nCA/TS";

#[test]
fn a_document_that_is_not_a_file_looks_beside_its_path_or_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "list.txt", "cat\n");
    let path = Url::from_file_path(folder.path().join("p.boggle")).unwrap().path().to_owned();
    let (mut client, old_version) =
        (Client::new(), format!("git:{path}?%7B%22ref%22%3A%22HEAD%22%7D"));
    client.open(&old_version, INCLUDING);
    assert_eq!(client.hints(&old_version)[2], "1 pt · cat · 1 word");
    client.open("zip:/no/such/folder/p.boggle", INCLUDING);
    let refusal =
        client.diagnostics("zip:/no/such/folder/p.boggle", Some(1))[0]["message"].to_string();
    assert!(refusal.contains("not a file on this computer"), "{refusal}");
}

#[test]
#[cfg_attr(windows, ignore = "allowing the path would contact the host")]
fn a_network_path_needs_the_users_own_leave() {
    let text = "[dictionary]\ninclude = \\\\host\\share\\x\n[board]\nCA/TS";
    run(&["solve", "-"], text).fails(1, "it is a network path");
    run(&["solve", "--allow-network-paths", "-"], text).fails(1, "there is no such file");
    for is_allowed in [false, true] {
        let options = json!({ "allowNetworkPaths": is_allowed });
        let mut client =
            Client::initialized(json!({ "capabilities": {}, "initializationOptions": options }));
        client.open("file:///p.boggle", text);
        let diagnostics = client.diagnostics("file:///p.boggle", Some(1));
        assert_eq!(codes(&diagnostics), ["unreadable-include"]);
        assert_eq!(diagnostics[0].to_string().contains("network path"), !is_allowed);
    }
}

#[test]
fn fmt_keeps_the_encoding_of_standard_input() {
    assert_eq!(run(&["fmt", "-"], "\u{FEFF}WRAP:yes").output(), "\u{FEFF}wrap = yes\n");
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn a_list_of_the_same_size_and_time_is_read_again() {
        let folder = tempfile::tempdir().unwrap();
        let list = folder.path().join("list.txt");
        let dated = |name: &str, words: &str| {
            let path = write(folder.path(), name, words);
            File::open(&path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
            path
        };
        let targets = [dated("a", "sat\n"), dated("b", "tas\n")];
        let uri = Url::from_file_path(folder.path().join("p.boggle")).unwrap().to_string();
        let mut client = Client::new();
        dated("list.txt", "cat\n");
        client.open(&uri, INCLUDING);
        assert_eq!(client.hints(&uri)[2], "1 pt · cat · 1 word");
        fs::rename(dated("new", "act\n"), &list).unwrap();
        assert_eq!(client.hints(&uri)[2], "1 pt · act · 1 word");
        for (target, word) in targets.iter().zip(["sat", "tas"]) {
            fs::remove_file(&list).unwrap();
            symlink(target, &list).unwrap();
            assert_eq!(client.hints(&uri)[2], format!("1 pt · {word} · 1 word"));
        }
    }

    #[test]
    fn a_list_is_read_again_when_its_permissions_change() {
        let folder = tempfile::tempdir().unwrap();
        let list = write(folder.path(), "list.txt", "cat\n");
        fs::set_permissions(&list, Permissions::from_mode(0o000)).unwrap();
        let uri = Url::from_file_path(folder.path().join("p.boggle")).unwrap().to_string();
        let mut client = Client::new();
        client.open(&uri, INCLUDING);
        client.diagnostics(&uri, Some(1));
        fs::set_permissions(&list, Permissions::from_mode(0o644)).unwrap();
        assert!(codes(&client.diagnostics(&uri, Some(1))).is_empty());
    }

    #[test]
    fn fmt_changes_the_text_and_nothing_else_or_refuses() {
        let folder = tempfile::tempdir().unwrap();
        let (path, twin) = (write(folder.path(), "p", "WRAP:yes\n"), folder.path().join("twin"));
        fs::hard_link(&path, &twin).unwrap();
        // Only the administrator can give a file away; for anyone else the owner stays as it is.
        std::os::unix::fs::chown(&path, Some(1234), Some(1234)).ok();
        let facts = || {
            fs::metadata(&path)
                .map(|file| (file.ino(), file.uid(), file.gid(), file.mode()))
                .unwrap()
        };
        let before = facts();
        run(&["fmt", &path], "").output();
        assert_eq!((facts(), &fs::read_to_string(&twin).unwrap()[..]), (before, "wrap = yes\n"));

        let locked = write(folder.path(), "locked", "WRAP:yes\n");
        fs::set_permissions(&locked, Permissions::from_mode(0o444)).unwrap();
        run(&["fmt", &locked], "").fails(2, "it is read-only");
        assert_eq!(fs::read_to_string(&locked).unwrap(), "WRAP:yes\n");

        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        run(&["fmt", pipe.to_str().unwrap()], "").fails(2, "not a regular file");
        assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
    }
}
