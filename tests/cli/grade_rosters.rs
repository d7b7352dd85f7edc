//! Rosters as spreadsheets save them, and platforms' sheets, filled in.

use crate::Folder;
use crate::folder::{cells, rows_of, zipped};

const MOODLE: &str = "\u{feff}Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Grade can be changed\",\
    \"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\n\
    \"Participant 102\",\"Student 02\",b@example.org,Submitted,,15.00,Yes,\"Monday, 2 March 2026, 10:15 AM\",-,\n\
    \"Participant 105\",\"=Student 05\",e@example.org,Submitted,,15.00,Yes,-,-,\n\
    \"Participant 106\",\"Student 06\",f@example.org,Submitted,9.00,15.00,Yes,-,-,\"Talked it over\"\n\
    \"Participant 108\",\"Student 08\",h@example.org,\"No submission\",,15.00,Yes,-,-,\n";

const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Week 2 (500),Week 3 (501),Current Score\n\
    ,,,,,,Manual Posting,\n\
    \"    Points Possible\",,,,,10.00,\"1,000.00\",(read only)\n\
    \"02, Student\",102,s2,b,A,7.00,,70.00\n\
    \"03, Student\",103,s3,c,A,8.00,EX,80.00\n\
    \"08, Student\",108,s8,h,A,,,\n";

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_roster_that_went_through_a_spreadsheet_reads_the_same() {
    let folder = Folder::with_cases();
    let (clean, line) = (folder.read("roster.csv"), "week3.properties canvas.zip --roster roster.csv");
    let expected = folder.grade(line, &[]);
    let swapped: String = clean
        .lines()
        .map(|line| line.split_once(',').unwrap())
        .map(|(id, name)| format!("{name},x,{id}\n"))
        .collect();
    for saved in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        format!("sep=;\r\n{};;\r\n", clean.replace(',', ";").replace('\n', ";;\r\n")).into_bytes(),
        utf16(&clean.replace(',', "\t")),
        clean.replace('\n', "\r").replace("id,student", " ID , Student").replace("101", "'101").into_bytes(),
        clean.replace("id,student", "学号,姓名").replace("102", "\"=\"\"102\"\"\"").into_bytes(),
        format!("Class 3b\r\nName,Ms Wu\r\n\r\n{}", clean.replace("101", "101.0")).into_bytes(),
        swapped.into_bytes(),
    ] {
        folder.write("roster.csv", &saved);
        assert_eq!(folder.grade(line, &[]), expected, "{}", String::from_utf8_lossy(&saved));
    }
}

#[test]
fn a_roster_that_could_be_misread_is_refused_with_the_cause() {
    let folder = Folder::with_cases();
    for (roster, cause) in [
        (&b"id,student\n1,\xd1\xa7\xc9\xfa\n"[..], "CSV UTF-8"),
        (&zipped([("xl/workbook.xml", "")]), "CSV UTF-8"),
        (b"id,student\n2.02601E+11,Ann\n", "line 2: a spreadsheet has rounded the id"),
        (b"id,student\n1,Ann\n1,Bo\n", "line 3: the id 1 is there twice"),
        (b"id,student\n1,Lee, Ann\n", "in quotes"),
        (b"id,student\n,Ann\n", "no id"),
        (b"101,Ann\n102,Bo\n", "must name the columns"),
        (b"id,student\n", "no students"),
    ] {
        folder.write("roster.csv", roster);
        folder.assert_refused("grade week3.properties canvas.zip --roster roster.csv", cause);
    }
}

#[test]
fn students_are_found_without_their_zeros_and_by_name_but_a_namesake_is_not() {
    let folder = Folder::with_cases();
    let run = folder.read("forms/valid-word-breaks.html");
    let names = [
        "007/a",
        "Ann Lee_2_assignsubmission_file/a",
        "Wang Wei_3_assignsubmission_file/a",
        "Wang Wei_4_assignsubmission_file/a",
    ];
    folder.write("class.zip", zipped(names.map(|name| (name, &run))));
    folder.write("roster.csv", "id,student\n7,Bond\n2,Somebody Else\ns1,\"Lee, Ann\"\n3,Wang Wei\n");
    let rows = folder.grade("week3.properties class.zip --roster roster.csv", &[]);
    assert_eq!(cells(&rows, "id,score,notes"), ["7|33|", "2||", "s1|33|", "3|33|", "4|33|not on the roster"]);
}

#[test]
fn moodles_worksheet_comes_back_filled_in() {
    let folder = Folder::with_cases();
    folder.write("sheet.csv", MOODLE);
    folder.grade("week3.properties moodle.zip --roster sheet.csv --output marks.csv", &[]);
    let filled = folder.read("marks-for-moodle.csv");
    let rows = rows_of(&filled);
    assert_eq!(
        cells(&rows, "Identifier,Grade,Feedback comments"),
        [
            "Participant 102|7.5|score 10, with full marks at 20",
            "Participant 105|0|flappy.replay: the run had assists: bot",
            "Participant 106|9.00|Talked it over",
            "Participant 108|0|nothing was handed in"
        ]
    );
    let untouched =
        "Email address,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)";
    assert_eq!(
        (cells(&rows, untouched), &*rows[1]["Full name"]),
        (cells(&rows_of(MOODLE), untouched), "'=Student 05")
    );
    assert_eq!(cells(&rows_of(&folder.read("marks.csv")), "id")[3..], ["108", "101", "104", "107", "103"]);

    // In another language, and saved by a spreadsheet that has a decimal comma.
    folder.write(
        "sheet.csv",
        "标识;全名;状态;成绩;最高成绩;可改;修改（作业）;修改（成绩）\r\n参与者102;某;已交;;15,00;是;-;-\r\n",
    );
    folder.grade("week3.properties moodle.zip --roster sheet.csv --sheet out.csv", &[]);
    assert_eq!(folder.read("out.csv").lines().nth(1), Some("参与者102,某,已交,7.5,\"15,00\",是,-,-"));

    folder.write("sheet.csv", MOODLE.replace("15.00", "\"Poor,Good\"").replace("9.00", ""));
    folder.assert_refused(
        "grade week3.properties moodle.zip --roster sheet.csv --sheet out.csv",
        "grade type to Point",
    );
    folder.assert_refused(
        "grade week3.properties moodle.zip --roster roster.csv --sheet out.csv",
        "can be filled in",
    );
}

#[test]
fn canvass_gradebook_comes_back_with_one_column_filled_in() {
    let folder = Folder::with_cases();
    folder.write("sheet.csv", CANVAS);
    folder.write("titled.properties", folder.read("week3.properties") + "assignment.title = week 3");
    for (assignment, more) in [("titled.properties", &[][..]), ("week3.properties", &["--column", "Week 3"])]
    {
        let rows = folder.grade(&format!("{assignment} canvas.zip --roster sheet.csv --sheet out.csv"), more);
        assert_eq!(
            cells(&rows, "id,student,score")[..3],
            ["102|02, Student|10", "103|03, Student|4", "108|08, Student|"]
        );
        let expected = CANVAS.replace("7.00,,", "7.00,500,").replace("A,,,", "A,,0,");
        assert_eq!(rows_of(&folder.read("out.csv")), rows_of(&expected));
    }
    folder.assert_refused(
        "grade week3.properties canvas.zip --roster sheet.csv --sheet out.csv",
        "Week 2 (500), Week 3 (501)",
    );
    assert_eq!(folder.grade("week3.properties canvas.zip --roster sheet.csv", &[]).len(), 8);
}

#[test]
fn a_name_is_found_however_it_is_written_and_an_id_that_is_the_same_by_chance_takes_nothing() {
    let folder = Folder::with_cases();
    let run = folder.read("forms/valid-word-breaks.html");
    let names = [
        "Robert Ray_101_assignsubmission_file/a",
        "Ann Lee_250_assignsubmission_file/a",
        "raybob_7_9000_a",
        "Jose\u{301} Nu\u{301}n\u{303}ez_8_assignsubmission_file/a",
        "Somebody_104_assignsubmission_file/a",
    ];
    folder.write("class.zip", zipped(names.map(|name| (name, &run))));
    folder.write(
        "roster.csv",
        "First name,Last name,ID number\nAnn,Lee,101\nBob,Ray,102\nJosé,Núñez,103\nZoe,Adams,104\n",
    );
    let rows = folder.grade("week3.properties class.zip --roster roster.csv", &[]);
    assert_eq!(
        cells(&rows, "student,score,notes"),
        [
            "Lee, Ann|33|",
            "Ray, Bob|33|",
            "Núñez, José|33|",
            "Adams, Zoe|33|handed in under the name \"Somebody\"",
            "Robert Ray|33|not on the roster"
        ]
    );
    assert!(rows[0]["file"].contains("Ann Lee"));
}

#[test]
fn a_groups_hand_in_is_each_members_also_in_a_german_worksheet() {
    let folder = Folder::with_cases();
    folder.write(
        "class.zip",
        zipped([("Team A_2_assignsubmission_file/a", folder.read("forms/valid-word-breaks.html"))]),
    );
    let lines = [(1, "Ann", "A"), (2, "Bo", "B"), (3, "Cy", "A")]
        .map(|(id, name, team)| format!("Teilnehmer/in{id},{name},Team {team},,\"10,00\",Ja,-,-\n"));
    folder.write("sheet.csv", format!("ID,Vollständiger Name,Gruppe,Bewertung,Bestwertung,Änderbar,Zuletzt (Abgabe),Zuletzt (Bewertung)\n{}", lines.concat()));
    folder.grade("week3.properties class.zip --roster sheet.csv --sheet out.csv", &[]);
    assert_eq!(cells(&rows_of(&folder.read("out.csv")), "Bewertung"), ["10", "0", "10"]);
}

#[test]
fn canvass_only_column_is_filled_unasked_only_if_it_is_empty() {
    let folder = Folder::with_cases();
    let line = "week3.properties canvas.zip --roster sheet.csv --sheet out.csv";
    let sheet = "Student,ID,Section,Essay (7)\nPoints Possible,,,50\nStudent 02,102,A,";
    folder.write("sheet.csv", sheet);
    folder.grade(line, &[]);
    assert!(folder.read("out.csv").ends_with("102,A,25\n"));
    folder.write("sheet.csv", format!("{sheet}41"));
    folder.assert_refused(&format!("grade {line}"), "Essay (7)");
}
