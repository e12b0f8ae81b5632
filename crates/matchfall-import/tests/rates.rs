//! Tests of reading tables of win rates, in the forms that analytics tools and designers write them.

use matchfall_files::Input;
use matchfall_import::{Rates, RatesKind};
use matchfall_levels::Level;

fn read(kind: RatesKind, text: &str) -> Result<Vec<Option<f64>>, String> {
    let level = |keys: &str| format!("{keys}\nboard = '???/???'\ngoals.score = 9").parse::<Level>().unwrap();
    let levels = [level("name = 'Pond'"), level("name = 'Level 2'"), level("version = 2\nmeta.id = 1003")];
    let files = ["world/01-pond.toml", "world/second.toml", "world/level_003.json"];
    let input = Input::Upload { path: "rates.csv".into(), bytes: text.as_bytes().into() };
    let rates = Rates::read(&input, kind, &Vec::from_iter(files.into_iter().zip(&levels)))
        .map_err(|error| error.to_string())?;
    Ok(rates.levels.iter().map(|rate| rate.map(|rate| (rate.win_rate * 1e6).round() / 1e6)).collect())
}

#[test]
fn every_usual_form_gives_the_same_rates() {
    let results = [
        "level,attempts,wins\n1,10,5\n2,2000,500\n3,10,8",
        "\u{feff}Weekly export\n\nLevel Name;Total Attempts;Avg moves;WINS\r\nPOND;10;3,5;5\r\nlevel 2;2.000;1;500\r\n;;;\r\nlevel_003;10;2;8\r\nTotal;2020;;513",
        "levelId\tlevel_start\tlevel_complete\nL01\t10\t5\nL02\t2,000\t500\n1003\t10\t8",
        "date,stage,wins,fails\nmay,1,1,4\njune,1,4,1\nmay,2,1,3\nmay,3,8,2\njune,3,0,0\nmay,4,1,1",
        "file,Win rate\n01-pond.toml,0.5\nworld\\second,0.25\nelsewhere/level_003.json,0.8",
        "Level;Win %;Churn rate\nLevel 1;50,0 %;1\nLevel 2;25%;1\nLevel 3;80%;1",
        "level_number,completion_rate_pct\n1.0,50\n2.0,25\n3.0,80\n4.0,n/a",
        "id,level name,fail rate\n77,Pond,0.5\n78,Level 2,0.75\n79,1003,0.2",
        "lvl,attempts per win\n1,2\n2,4\n3,1.25",
    ];
    let targets = [
        "0.5\n0.25\n0.8",
        "50%, 25%, 80%",
        "0,5\n0,25\n0,8",
        "level,target aps\n1,2\n2,4\n3,1.25",
        "level,Target fail rate\n1,50%\n2,75%\n3,20%",
        "My curve\ntarget\n50\n25\n80\n",
        "3,0.8\n1,0.5\n2,0.25",
        "level,win_rate,target\n1,0,.5\n2,0,.25\n3,0,.8",
    ];
    let kinds =
        [(RatesKind::Results, &results[..]), (RatesKind::Targets, &results), (RatesKind::Targets, &targets)];
    for (kind, text) in kinds.into_iter().flat_map(|(kind, texts)| texts.iter().map(move |text| (kind, text)))
    {
        if kind == RatesKind::Results || !text.starts_with("date") {
            assert_eq!(read(kind, text), Ok(vec![Some(0.5), Some(0.25), Some(0.8)]), "{text}");
        }
    }
    let partial = read(RatesKind::Results, "level,plays,wins\n1,0,0\nBonus 2,4,4\n3,4,1");
    assert_eq!(partial, Ok(vec![None, None, Some(0.25)]));
}

#[test]
fn an_error_names_its_cause_and_its_cell() {
    for (kind, text, cause) in [
        (
            RatesKind::Results,
            "level,attempts,wins\n1,10,12",
            "cell C2: found `12`, expected at most the 10 attempts",
        ),
        (RatesKind::Results, "level,attempts,wins\n1,ten,2", "cell B2: found `ten`, expected a whole number"),
        (
            RatesKind::Results,
            "level,rate\n1,0.5\n2,4.5\n3,0.2",
            "cell B3: found `4.5`, but the other rates are from 0 to 1",
        ),
        (RatesKind::Results, "level,rate\n1,50\n2,450", "cell B3: found `450`, expected a rate"),
        (RatesKind::Results, "level,rate\n1,0.5\nPond,0.2", "cell B3: this row is the second"),
        (
            RatesKind::Results,
            "level,users,revenue\n1,5,5",
            "found `level`, `users`, `revenue`, expected rows under",
        ),
        (RatesKind::Results, "level,rate\nCave,0.5", "found `Cave`, but no row has the file"),
        (RatesKind::Results, "", "found nothing"),
        (RatesKind::Targets, "level,target\n1,\n2,\n3,", "expected rows under"),
        (
            RatesKind::Targets,
            "level,difficulty\n1,0.4\n2,0.6",
            "found `level`, `difficulty`, expected rows under",
        ),
        (
            RatesKind::Results,
            "level,plays,wins\n1,9,1\n,9,0\n2,9,3",
            "cell A3: this row has a rate but no level",
        ),
        (
            RatesKind::Results,
            "level,rate\n1,10%\n2,0.8\n3,15%",
            "cell B3: found `0.8`, but the other rates have",
        ),
        (RatesKind::Targets, "0.5\n0.4", "found 2 rates for 3 levels"),
    ] {
        let error = read(kind, text).unwrap_err();
        assert!(error.starts_with("rates.csv") && error.contains(cause), "{error}");
    }
}
