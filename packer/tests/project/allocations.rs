use crate::support::Sandbox;
use levelpack_runtime::Game;

#[test]
fn switching_looking_up_and_formatting_allocate_nothing() {
    let sandbox = Sandbox::with(&[]);
    sandbox.run(&["build", crate::support::SAMPLES, "-o", "build"], 0);
    let files = sandbox.files("build");
    let files: Vec<_> =
        files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect();
    let arguments = [
        ("count", 1021.into()),
        ("level", "7".into()),
        ("total", 30.into()),
        ("word", "Ёж".into()),
        ("direction", "vertical".into()),
        ("row", 1.into()),
        ("column", 2.into()),
        ("length", 2.into()),
        ("letters", "Ёж".into()),
    ];
    let mut formatted = 0;
    let allocations = allocation_counter::measure(|| {
        let mut game = Game::open(files.as_slice(), "en_GB").unwrap();
        for (locale, shows_keys) in [("ru_RU", false), ("ar-EG", true), ("ja", false)] {
            game.switch(locale).unwrap();
            game.show_keys(shows_keys);
            let strings = game.strings().unwrap();
            for message in strings.messages() {
                let key = message.key().unwrap();
                assert_eq!(strings.get(message.id()), Some(strings.translate(key)));
                strings.format(key, &arguments, &mut [0; 256]).unwrap();
                strings.format_utf16(key, &arguments, &mut [0; 256]).unwrap();
                formatted += 1;
            }
        }
    });
    assert!(formatted > 30);
    assert_eq!(allocations.count_total, 0);
    assert_eq!(allocation_counter::measure(|| drop(files.clone())).count_total, 1);
}
