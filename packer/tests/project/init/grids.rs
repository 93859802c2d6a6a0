//! How `init` works out positions and directions.

use super::{FARM, init_and_build};
use crate::support::Sandbox;
use std::fs;

#[test]
fn the_checks_and_names_settle_the_grid() {
    for (name, content) in [
        // The game's x is the row, and it counts from 1.
        (
            "a.json",
            r#"[{"id":1,"base":"FARM","letters":"MRAF","words":[{"t":"FARM","x":1,"y":1,"d":"H"},{"t":"ARM","x":1,"y":2,"d":"V"}]}]"#,
        ),
        (
            "a.yaml",
            "- id: 1\n  letters: [M, R, A, F]\n  words:\n  - [FARM, -2, 0, across]\n  - [ARM, -2, 1, down]\n",
        ),
        (
            "a.csv",
            "Puzzle,Tiles,Answer,Row,Col,Horizontal\n1,MRAF,FARM,0,0,true\n1,MRAF,ARM,0,1,false\n",
        ),
    ] {
        assert_eq!(init_and_build(&Sandbox::with(&[(name, content)]), "en").1, FARM, "{content}");
    }
}

#[test]
fn y_may_grow_upwards() {
    let json = r#"[{"letters":"MRAF","words":[{"t":"FARM","x":0,"y":0,"isVertical":0},{"t":"ARM","x":3,"y":2,"isVertical":1}]}]"#;
    let (_, rows) = init_and_build(&Sandbox::with(&[("a.json", json)]), "en");
    assert_eq!(rows, "1,MRAF,4,3,FARM,horizontal,0,2 1,MRAF,4,3,ARM,vertical,3,0");
}

/// FARM, and a word that runs down from one of its letters.
fn farm_with(y: i8, down: &str) -> String {
    format!(r#"{{"letters":"MRAF","words":[{{"t":"FARM","x":0,"y":{y},"dir":"H"}},{down}]}}"#)
}

#[test]
fn words_that_cross_at_first_letters_leave_the_origin_in_doubt() {
    let run = |y| {
        let level = farm_with(y, &format!(r#"{{"t":"ARM","x":1,"y":{y},"dir":"V"}}"#));
        init_and_build(&Sandbox::with(&[("a.json", &format!("[{level}]"))]), "en")
    };
    let (printed, rows) = run(2);
    assert!(printed.contains("taken to grow upwards"), "{printed}");
    assert_eq!(rows, FARM);
    // Upwards, ARM would leave the grid.
    let (printed, rows) = run(0);
    assert!(!printed.contains("taken to grow"), "{printed}");
    assert_eq!(rows, FARM);
}

#[test]
fn y_may_grow_upwards_from_below_zero() {
    let level = farm_with(-1, r#"{"t":"RAM","x":1,"y":0,"dir":"V"}"#);
    let (_, rows) = init_and_build(&Sandbox::with(&[("a.json", &format!("[{level}]"))]), "en");
    assert_eq!(rows, "1,MRAF,4,3,FARM,horizontal,0,1 1,MRAF,4,3,RAM,vertical,1,0");
}

#[test]
fn faulty_grids_do_not_change_the_mapping() {
    let good = farm_with(0, r#"{"t":"ARM","x":1,"y":0,"dir":"V"}"#);
    let slip = format!("[{}{}]", format!("{good},").repeat(9), good.replace(":1,", r#":"n/a","#));
    let printed = Sandbox::with(&[("a.json", &slip)]).run(&["init", "--language", "en"], 0);
    assert!(printed.contains("Took") && printed.contains("1 bad-value"), "{printed}");

    // One of these would be sound if y grew upwards.
    let levels = [r#""RAM","x":1,"y":1"#, r#""ARM","x":0,"y":0"#, r#""ARM","x":2,"y":0"#];
    let levels = levels.map(|word| farm_with(0, &format!(r#"{{"t":{word},"dir":"V"}}"#)));
    let sandbox = Sandbox::with(&[("a.json", &format!("[{}]", levels.join(",")))]);
    sandbox.run(&["init", "--language", "en"], 0);
    assert!(!fs::read_to_string(sandbox.path("levelpack.toml")).unwrap().contains("origin"));
}
