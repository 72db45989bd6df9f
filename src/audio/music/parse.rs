//! Reads the text of a score.

use std::str::SplitAsciiWhitespace;

use super::instruments;
use super::score::{Chord, Note, Part, Pitch, Score};

type Parsed<T> = Result<T, &'static str>;

/// Where `x` sounds, on the instruments that have a pitch.
const MIDDLE_C: u8 = 60;

impl Score {
    /// An error names the line at fault.
    pub fn parse(text: &str) -> Result<Score, String> {
        let mut reader = Reader { score: Score { volume: 1.0, ..Score::default() }, ..Reader::default() };
        match reader.read(text) {
            Ok(()) => Ok(reader.score),
            Err(fault) => Err(format!("line {}: {fault}", reader.line)),
        }
    }
}

#[derive(Default)]
struct Reader<'a> {
    score: Score,
    chords: Vec<(&'a str, Chord)>,
    line: usize,
    /// Where the last part began.
    part_line: usize,
}

impl<'a> Reader<'a> {
    fn read(&mut self, text: &'a str) -> Parsed<()> {
        for line in text.lines() {
            self.line += 1;
            let mut words = line.split_ascii_whitespace();
            match words.next() {
                None | Some("#") => continue,
                Some(keyword) => self.statement(keyword, &mut words)?,
            }
            require(words.next().is_none(), "too many words")?;
        }
        require(!self.score.parts.is_empty(), "the score has no parts")?;
        self.end_part()
    }

    fn statement(&mut self, keyword: &str, words: &mut SplitAsciiWhitespace<'a>) -> Parsed<()> {
        let score = &mut self.score;
        match keyword {
            "part" => self.begin_part(words)?,
            "|" => self.bars(words)?,
            "rest" => {
                let steps = number(words, 1, 256)? as u32 * score.steps_per_bar();
                self.part()?.steps += steps;
            }
            _ if !score.parts.is_empty() => return Err("expected part, rest or |"),
            "tempo" => score.beats_per_minute = number(words, 30, 240)? as u32,
            "meter" => {
                score.beats_per_bar = number(words, 1, 12)? as u32;
                score.steps_per_beat = number(words, 1, 6)? as u32;
            }
            "swing" => score.swing = percent(words, 0, 50)?,
            "volume" => score.volume = percent(words, 0, 200)?,
            "reverb" => {
                score.reverb_level = percent(words, 0, 100)?;
                score.reverb_seconds = number(words, 100, 8000)? as f32 / 1000.0;
            }
            "chord" => {
                let name = words.next().unwrap_or_default();
                let mut chord = Chord::default();
                for voice in &mut chord {
                    let Some(&[letter, octave]) = words.next().map(str::as_bytes) else {
                        return Err("a chord is a name and six notes");
                    };
                    *voice = key(letter, octave)?;
                }
                self.chords.push((name, chord));
            }
            "changes" => {
                for name in words {
                    score.changes.push(self.chords.iter().find(|chord| chord.0 == name).ok_or("unknown chord")?.1);
                }
            }
            _ => return Err("unknown keyword"),
        }
        Ok(())
    }

    fn part(&mut self) -> Parsed<&mut Part> {
        self.score.parts.last_mut().ok_or("bars belong to a part")
    }

    fn begin_part(&mut self, words: &mut SplitAsciiWhitespace) -> Parsed<()> {
        require(self.score.beats_per_minute * self.score.steps() > 0, "tempo, meter and changes come first")?;
        self.end_part()?;
        self.part_line = self.line;
        let instrument = words.next().and_then(instruments::named).ok_or("unknown instrument")?;
        let mut part = Part { instrument, level: 1.0, pan: 0.0, enters_at: None, steps: 0, notes: Vec::new() };
        while let Some(setting) = words.next() {
            match setting {
                "level" => part.level = percent(words, 0, 100)?,
                "pan" => part.pan = percent(words, -100, 100)?,
                "tension" => part.enters_at = Some(percent(words, 0, 70)?),
                _ => return Err("expected level, pan or tension"),
            }
        }
        self.score.parts.push(part);
        Ok(())
    }

    fn end_part(&mut self) -> Parsed<()> {
        if self.score.parts.last().is_some_and(|part| !self.score.steps().is_multiple_of(part.steps)) {
            self.line = self.part_line;
            return Err("the part's bars do not divide the loop's");
        }
        Ok(())
    }

    fn bars(&mut self, words: &mut SplitAsciiWhitespace) -> Parsed<()> {
        let steps_per_bar = self.score.steps_per_bar();
        let part = self.part()?;
        let mut bar_start = part.steps;
        for word in words {
            if word == "|" {
                require(part.steps - bar_start == steps_per_bar, "a bar has too many or too few steps")?;
                bar_start = part.steps;
            } else {
                append(part, word.as_bytes())?;
            }
        }
        require(part.steps == bar_start, "a bar ends with |")
    }
}

fn append(part: &mut Part, mut word: &[u8]) -> Parsed<()> {
    while let [sign, rest @ ..] = word {
        word = match sign {
            b'.' => rest,
            b'-' => {
                let mut held = false;
                for note in part.notes.iter_mut().rev().take_while(|note| note.start + note.steps == part.steps) {
                    note.steps += 1;
                    held = true;
                }
                require(held, "there is no note to hold")?;
                rest
            }
            _ => append_together(part, word)?,
        };
        part.steps += 1;
    }
    Ok(())
}

/// Takes one note, or several joined by `+`, and returns what follows.
fn append_together<'a>(part: &mut Part, mut word: &'a [u8]) -> Parsed<&'a [u8]> {
    loop {
        let (pitch, rest) = match word {
            [b'x', rest @ ..] => (Pitch::Fixed(MIDDLE_C), rest),
            [voice @ b'1'..=b'6', rest @ ..] => (Pitch::OfChord(voice - b'1'), rest),
            [letter, octave, rest @ ..] => (Pitch::Fixed(key(*letter, *octave)?), rest),
            _ => return Err("expected a note"),
        };
        let soft = rest.first() == Some(&b'\'');
        part.notes.push(Note { start: part.steps, steps: 1, pitch, soft });
        match &rest[usize::from(soft)..] {
            [b'+', rest @ ..] => word = rest,
            rest => return Ok(rest),
        }
    }
}

/// There are no sharps or flats, so that no score can leave the key of the effects.
fn key(letter: u8, octave: u8) -> Parsed<u8> {
    require(matches!((letter, octave), (b'a'..=b'g', b'1'..=b'6')), "expected a note")?;
    Ok(12 * (octave - b'0' + 1) + [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'a')])
}

fn number(words: &mut SplitAsciiWhitespace, least: i32, most: i32) -> Parsed<i32> {
    let number = words.next().and_then(|word| word.parse().ok()).ok_or("expected a whole number")?;
    require((least..=most).contains(&number), "a number is out of range")?;
    Ok(number)
}

fn percent(words: &mut SplitAsciiWhitespace, least: i32, most: i32) -> Parsed<f32> {
    Ok(number(words, least, most)? as f32 / 100.0)
}

fn require(condition: bool, fault: &'static str) -> Parsed<()> {
    if condition { Ok(()) } else { Err(fault) }
}
