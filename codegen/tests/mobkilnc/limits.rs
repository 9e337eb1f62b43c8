//! Packs past a limit are refused, in little memory.

use crate::{Workshop, entity, zip};

const MB: usize = 1 << 20;

/// Packs that are each too much in one way, with what is said of them.
fn excesses() -> (Workshop, Vec<(&'static str, &'static str)>) {
    let shop = Workshop::new();
    shop.write("large/entities/a.json", " ".repeat(16 * MB + 1));
    shop.write("deep/entities/a.json", "[".repeat(MB));
    shop.write("dense/entities/a.json", format!("[{}]", "0,".repeat(2 * MB)));

    // Entries of one byte, whose headers are then made to claim 15 MB each.
    let honest = zip((0..20).map(|index| (format!("entities/{index}.json"), "0")));
    shop.write_bytes("bomb.zip", with_stated_sizes(honest, 15 * MB as u32));
    let spacious = zip([("entities/a.json", " ".repeat(MB))]);
    shop.write_bytes("liar.zip", with_stated_sizes(spacious, 10));
    let innermost = zip([("entities/a.json", "{}")]);
    shop.write_bytes("dolls.zip", (0..5).fold(innermost, |inner, _| zip([("in.zip", inner)])));
    shop.write_bytes("slip.zip", zip([("entities/../../../escaped.json", "{}")]));
    shop.write("junk.mcpack", "not an archive");

    let archive = brarchive::serialize([("a.json", "{}")]).unwrap();
    for (name, at) in [("counts", 8), ("sizes", 16 + 252)] {
        let mut damaged = archive.clone();
        damaged[at..at + 4].fill(0xff);
        shop.write_bytes(&format!("{name}.brarchive"), damaged);
    }
    shop.write_bytes("short.brarchive", &archive[..20]);
    let limits = ["large", "deep", "dense", "bomb.zip", "dolls.zip", "sizes.brarchive"];
    let unreadable = ["liar.zip", "slip.zip", "junk.mcpack", "counts.brarchive", "short.brarchive"];
    let cases = limits.map(|it| (it, "error limit")).into_iter();
    (shop, cases.chain(unreadable.map(|it| (it, "error unreadable"))).collect())
}

/// Overwrites each entry's unpacked size in a zip's central directory.
fn with_stated_sizes(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    for at in 0..archive.len() {
        if archive[at..].starts_with(b"PK\x01\x02") {
            archive[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    archive
}

/// A check that may use only 256 MB, where the system can see to that.
fn check_under_cap(shop: &Workshop, path: &str) -> Vec<String> {
    if !cfg!(unix) {
        return shop.check(path);
    }
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -d 262144 && exec "$0" check --json "$1""#]);
    shell.args([env!("CARGO_BIN_EXE_mobkilnc"), path]).env("RAYON_NUM_THREADS", "2");
    let output = shell.current_dir(&shop.0).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{path}: {output:?}");
    crate::findings(&String::from_utf8(output.stdout).unwrap())
}

#[test]
fn excess_is_refused_under_a_memory_cap() {
    let (shop, cases) = excesses();
    for (path, expected) in cases {
        let found = check_under_cap(&shop, path);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{path}: {found:?}");
    }
}

#[test]
fn a_stack_that_would_not_fit_in_memory_is_refused() {
    let shop = Workshop::new();
    // Recipes are parsed late, so this tests the estimate without filling memory.
    for index in 0..12 {
        shop.write(&format!("farm/recipes/{index}.json"), ",".repeat(MB));
    }
    assert_eq!(check_under_cap(&shop, "farm"), ["error limit farm"]);
}

#[test]
fn a_flood_of_warnings_is_counted() {
    let shop = Workshop::new();
    let mut yak = entity("farm:yak", 1);
    let events =
        (0..2000).map(|index| (format!("e{index}"), serde_json::json!({"trigger": "gone"})));
    yak["minecraft:entity"]["events"] = events.collect();
    let (_, output) = shop.write("farm/entities/yak.json", yak).run("check farm");
    assert!(output.contains("and 1997 more like it") && output.contains("3 warnings"), "{output}");
}

#[cfg(unix)]
#[test]
fn a_symlink_loop_ends() {
    let shop = Workshop::new();
    shop.write("farm/entities/yak.json", entity("farm:yak", 1));
    std::os::unix::fs::symlink("..", shop.0.path().join("farm/entities/up")).unwrap();
    assert_eq!(shop.check("farm"), ["warning unreadable farm/entities/up"]);
}
