//! Bad files are refused, and good ones are never lost.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use mobkiln::scenario::Session;
use mobkiln_runtime::save::{FORMAT_VERSION, Save, SaveError, write_atomically};
use mobkiln_runtime::{Config, Rng};
use mobkiln_tests::starter::REGISTRY;

use super::{busy, first};
use crate::command_line;
use crate::sessions::run;

const HEADER_BYTES: usize = 28;

fn good_save() -> Vec<u8> {
    let mut session = busy(Config::default());
    run(&mut session, "tick 50");
    session.save()
}

/// The exit status, the output and the errors of `mobkiln sim --json`.
fn sim(arguments: &[&str]) -> (u8, serde_json::Value, String) {
    let (status, out, errors) =
        command_line::run(&REGISTRY, &[&["sim", "--json"], arguments].concat());
    (status, serde_json::from_str(&out).unwrap_or_default(), errors)
}

fn repair_header(bytes: &mut [u8]) {
    let (header, body) = bytes.split_at_mut(HEADER_BYTES);
    header[12..20].copy_from_slice(&(body.len() as u64).to_le_bytes());
    header[20..].copy_from_slice(&xxhash_rust::xxh3::xxh3_64(body).to_le_bytes());
}

#[test]
fn a_run_in_two_halves_ends_as_a_whole_one_does() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("world").to_str().unwrap().to_owned();
    assert_eq!(sim(&["saves/busy.scenario", "--seed", "5", "--ticks", "30", "--save", &file]).0, 0);
    let halves = sim(&["--load", &file, "--ticks", "40", "--save", &file]).1;
    let whole = sim(&["saves/busy.scenario", "--seed", "5", "--ticks", "70"]).1;
    assert_eq!(halves["state_hash"].as_str().unwrap(), whole["state_hash"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_bad_file_is_refused_by_name_and_left_as_it_was() {
    let (good, folder) = (good_save(), tempfile::tempdir().unwrap());
    let file = folder.path().join("precious").to_str().unwrap().to_owned();
    let changed = |at: usize| [&good[..at], &[good[at] ^ 64], &good[at + 1..]].concat();
    let cases = [
        (good[..good.len() / 2].to_vec(), "truncated"),
        (Vec::new(), "truncated"),
        (changed(good.len() / 2), "corrupted"),
        (changed(8), "newer"),
        (b"summon cow".to_vec(), "not a mobkiln save"),
    ];
    for (bytes, cause) in cases {
        fs::write(&file, &bytes).unwrap();
        let (status, _, errors) = sim(&["--load", &file, "--save", &file, "--ticks", "1"]);
        assert!(status == 1 && errors.contains("precious") && errors.contains(cause), "{errors}");
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
}

#[test]
fn no_bytes_make_the_reader_panic() {
    let (good, rng) = (good_save(), Rng::new(1));
    let mut opened = 0;
    for _ in 0..600 {
        let mut bytes = good.clone();
        for _ in 0..=rng.below(3) {
            let at = HEADER_BYTES + rng.below((bytes.len() - HEADER_BYTES - 4) as u32) as usize;
            match rng.below(5) {
                0 => bytes[at..at + 4].copy_from_slice(&i32::MAX.to_le_bytes()),
                1 => bytes[at] = rng.below(13) as u8,
                2 => bytes[at] = rng.below(256) as u8,
                3 => bytes[at] ^= 1 << rng.below(8),
                _ => bytes.copy_within(HEADER_BYTES + at / 2..HEADER_BYTES + at / 2 + 4, at),
            }
        }
        repair_header(&mut bytes);
        if let Ok((session, _)) = Session::load(&REGISTRY, Config::default(), &bytes) {
            Save::open(&session.save()).unwrap();
            opened += 1;
        }
    }
    assert!((1..600).contains(&opened), "{opened} opened");
}

#[test]
fn claimed_lengths_and_depths_are_not_believed() {
    let of_length = |tag: &[u8]| [tag, &i32::MAX.to_le_bytes()].concat();
    let deep = [10, 0, 0].repeat(100_000);
    for content in
        [of_length(&[7, 0, 0]), of_length(&[9, 0, 0, 0]), of_length(&[9, 0, 0, 10]), deep]
    {
        let length = (content.len() as u32 + 3).to_le_bytes();
        let mut bytes =
            [&b"MOBKILN\0\x01"[..], &[0; HEADER_BYTES - 9], &length, &[10, 0, 0], &content]
                .concat();
        repair_header(&mut bytes);
        let used = allocation_counter::measure(|| {
            assert_eq!(Save::open(&bytes).unwrap_err(), SaveError::Corrupted)
        });
        assert!(used.bytes_max < 100_000, "{used:?}");
    }
}

#[test]
fn the_first_format_still_opens() {
    let bytes = fs::read("saves/format_1.mobkiln").unwrap();
    let (mut session, warnings) = Session::load(&REGISTRY, Config::default(), &bytes).unwrap();
    assert!(!warnings.iter().any(|it| it.contains("does not run")), "{warnings:?}");
    assert_eq!(first(&session.sim, "kiln:potter").tags(), ["elder"]);
    let lines = "expect @e[type=kiln:yak,scores={fed=2}] 3
        expect @e[name=Dolly] 1
        expect @a[hasitem={item=wheat,quantity=8}] 1
        testforblock 6 65 0 stone
        tick 100";
    run(&mut session, lines);
}

#[test]
#[ignore = "run it for each new format version, and move the file to `tests/saves`"]
fn write_a_fixture() {
    fs::write(env::temp_dir().join(format!("format_{FORMAT_VERSION}.mobkiln")), good_save())
        .unwrap();
}

const WRITER_FILE: &str = "MOBKILN_TEST_WRITER_FILE";

#[test]
#[ignore = "the writer that the next test starts and kills"]
fn keep_saving() {
    let Some(file) = env::var_os(WRITER_FILE) else { return };
    let sim = busy(Config::default()).sim;
    let saves = ["a", "b"].map(|filler| sim.save(&filler.repeat(4_000_000)));
    for bytes in saves.iter().cycle().take(1000) {
        write_atomically(Path::new(&file), bytes).unwrap();
        println!("saved");
    }
}

#[test]
fn a_writer_that_is_killed_leaves_a_whole_save() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("world");
    for delay_ms in 0..6 {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["keep_saving", "--ignored", "--nocapture"]).env(WRITER_FILE, &file);
        let mut writer = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(writer.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saved")));
        std::thread::sleep(std::time::Duration::from_millis(delay_ms));
        writer.kill().unwrap();
        writer.wait().unwrap();
        Save::open(&fs::read(&file).unwrap()).unwrap();
    }
}
