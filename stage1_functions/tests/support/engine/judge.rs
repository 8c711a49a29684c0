//! Decides which rules a program keeps. A rule whose games would fail through
//! a mistake that is already reported is "not checked".

use std::time::Duration;

use super::announcement::Announcement::{Draw, XWins};
use super::announcement::{self, O_NAME, X_NAME, unclear_lines};
use super::keyboard::{self, Session};
use super::program::{End, Run};
use super::rules::{self, DRAWS, Game, HANDOUTS, NINTH_MOVE_WINS, Rule, Topic};
use super::subject::Subject;
use super::{remarks, report};

pub const USUAL_LIMIT: Duration = Duration::from_secs(10);

pub enum Verdict {
    Passed,
    /// With its report.
    Failed(String),
    /// With the rule whose failure hides this one.
    NotChecked(&'static Rule),
}

pub struct Judge {
    subject: Subject,
    limit: Duration,
    handouts_done: usize,
    pub verdicts: Vec<(&'static Rule, Verdict)>,
    pub remarks: Vec<String>,
    /// The last run that went well.
    pub good_run: Option<Session>,
    /// How long the last pasted run took.
    startup: Duration,
    /// Pasting misleads this program, or makes us wait for the limit.
    needs_keyboard: bool,
    /// Even a plain game ends badly, which only the rule about `n` reports.
    always_ends_badly: bool,
    /// Unclear lines, as they were seen at a keyboard.
    known_lines: Vec<String>,
    /// This handout's games were all right in one run.
    has_run_marathon: bool,
}

impl Judge {
    pub fn new(subject: Subject, limit: Duration) -> Judge {
        Judge {
            subject,
            limit,
            handouts_done: 0,
            verdicts: Vec::new(),
            remarks: Vec::new(),
            good_run: None,
            startup: Duration::ZERO,
            needs_keyboard: false,
            always_ends_badly: false,
            known_lines: Vec::new(),
            has_run_marathon: false,
        }
    }

    /// Judges the rules up to this handout. It fails only if the program
    /// cannot be started.
    pub fn check(&mut self, handout: usize) -> Result<(), String> {
        for rules in HANDOUTS.into_iter().take(handout).skip(self.handouts_done)
        {
            self.handouts_done += 1;
            self.run_marathon(rules)?;
            for rule in rules {
                let verdict = self.judge(rule)?;
                self.verdicts.push((rule, verdict));
                if rule.topics == [Topic::Basics]
                    && !self.known_lines.is_empty()
                {
                    // Now we can tell this program's prompts from its results.
                    self.run_marathon(rules)?;
                }
            }
            remarks::add(self, self.handouts_done)?;
        }
        Ok(())
    }

    /// The first failed rule that is about one of these topics.
    pub fn failure(&self, topics: &[Topic]) -> Option<&'static Rule> {
        let found = self.verdicts.iter().find(|(rule, verdict)| {
            matches!(verdict, Verdict::Failed(_))
                && topics.contains(&rule.topics[0])
        });
        found.map(|(rule, _)| *rule)
    }

    /// Starting a program can be slow, so first try many games in one run. If
    /// that fails, it proves nothing, and each game gets a run of its own.
    fn run_marathon(&mut self, rules: &[Rule]) -> Result<(), String> {
        self.has_run_marathon = false;
        if rules.is_empty() || self.failure(&[Topic::Basics]).is_some() {
            return Ok(());
        }
        let games = rules.iter().flat_map(|rule| (rule.games)());
        let mut games: Vec<Game> = games
            .filter(|game| !game.runs_alone && game.expected != [Draw])
            .collect();
        // The game that types on after `n` has to be the last.
        games.sort_by_key(|game| game.moves.contains("/n/"));
        // Each follows a draw, so that no result can pass for a repeat.
        let mut all = rules::game(NINTH_MOVE_WINS[0], &[XWins]);
        for (game, draw) in games.iter().zip(DRAWS.iter().cycle()) {
            all.moves += &format!("/y/{draw}/y/{}", game.moves);
            all.expected.extend([&[Draw], &game.expected[..]].concat());
        }
        let session = self.run(&all, self.limit)?;
        if has_results(&session, &all)
            && session.has_ended_well()
            && self.is_clear(&session)
        {
            self.has_run_marathon = true;
            self.good_run = Some(session);
        }
        Ok(())
    }

    fn judge(&mut self, rule: &'static Rule) -> Result<Verdict, String> {
        if let Some(basics) = self.failure(&[Topic::Basics]) {
            return Ok(Verdict::NotChecked(basics));
        } else if rule.topics == [Topic::Basics] {
            return self.judge_basics(rule);
        }
        let cause = self.failure(&[&[Topic::Wins], rule.topics].concat());
        let forgive = self.always_ends_badly && rule.topics != [Topic::Ending];
        for game in (rule.games)() {
            match (self.fault(&game, forgive, cause.is_none())?, cause) {
                (None, _) => {}
                (Some(_), Some(cause)) => {
                    return Ok(Verdict::NotChecked(cause));
                }
                (Some(session), None) => {
                    return Ok(self.accuse(rule, &game, &session));
                }
            }
        }
        Ok(Verdict::Passed)
    }

    /// One plain game may fail through a missed line, which another rule
    /// reports better. This rule fails if all do, or if two name a wrong winner.
    fn judge_basics(&mut self, rule: &Rule) -> Result<Verdict, String> {
        let games = (rule.games)();
        let mut faults = Vec::new();
        for game in &games {
            let Some(session) = self.fault(game, false, true)? else {
                continue;
            };
            let Run { output, errors, end } = &session.run;
            if output.is_empty() && matches!(end, End::Status(1..)) {
                let words = report::excerpt(errors, "  ! ");
                return Err(format!(
                    "It stopped before it asked anything.\n{}",
                    words.trim_end()
                ));
            } else if matches!(end, End::Hung | End::Bloated)
                && !session.wanted_more
            {
                return Ok(self.accuse(rule, game, &session));
            } else if !has_results(&session, game) {
                faults.push((game, session));
            } else if game.moves == rules::X_GAME {
                self.always_ends_badly = true;
            }
        }
        if faults.len() < games.len() {
            faults.retain(|(_, session)| {
                let found = announcement::find_all(&session.run.output);
                found.iter().any(|&result| result != Draw)
            });
        }
        Ok(match &faults[..] {
            [(game, session), _, ..] => self.accuse(rule, game, session),
            _ => Verdict::Passed,
        })
    }

    fn accuse(&self, rule: &Rule, game: &Game, session: &Session) -> Verdict {
        Verdict::Failed(report::write(rule, game, session, self.limit))
    }

    /// The run in which a game went wrong, if it did. With `forgive`, it does
    /// not matter what follows the last result.
    fn fault(
        &mut self,
        game: &Game,
        forgive: bool,
        may_accuse: bool,
    ) -> Result<Option<Session>, String> {
        if self.has_run_marathon && !game.runs_alone {
            return Ok(None);
        }
        let is_right = |session: &Session| {
            let has_quit = game.may_quit
                && !session.wanted_more
                && announcement::find_all(&session.run.output).is_empty();
            match has_results(session, game) {
                true if forgive && !game.expected.is_empty() => true,
                right => (right || has_quit) && session.has_ended_well(),
            }
        };
        let was_pasted = !self.needs_keyboard;
        let mut session = match may_accuse {
            true => self.run(game, self.limit)?,
            false => self.glance(game)?,
        };
        let is_sure = is_right(&session) && self.is_clear(&session);
        if may_accuse && was_pasted && !is_sure {
            let replay = self.type_slowly(game, self.limit)?;
            if is_right(&replay) {
                self.needs_keyboard |= !is_right(&session);
                self.known_lines.extend(unclear_lines(&replay.run.output));
            }
            session = replay;
        }
        if !is_right(&session) {
            return Ok(Some(session));
        } else if !self.has_run_marathon && !game.runs_alone {
            self.good_run = Some(session);
        }
        Ok(None)
    }

    /// Can we be sure who won, though prompts may share the lines?
    fn is_clear(&self, session: &Session) -> bool {
        let lines = unclear_lines(&session.run.output);
        lines.iter().all(|line| self.known_lines.contains(line))
    }

    /// Runs a game that is not worth waiting the whole limit for.
    pub fn glance(&mut self, game: &Game) -> Result<Session, String> {
        let usual = self.good_run.as_ref().map(|r| r.took);
        let enough = usual.unwrap_or(self.limit) * 5;
        self.run(game, self.limit.min(enough + Duration::from_secs(1)))
    }

    fn run(&mut self, game: &Game, limit: Duration) -> Result<Session, String> {
        if self.needs_keyboard {
            return self.type_slowly(game, limit);
        }
        let mut session = keyboard::paste(&self.subject, lines(game), limit)?;
        session.run.output =
            announcement::separate(&session.run.output, &self.known_lines);
        self.startup = session.took;
        self.needs_keyboard =
            session.run.end == End::Hung && limit == self.limit;
        Ok(session)
    }

    fn type_slowly(
        &self,
        game: &Game,
        limit: Duration,
    ) -> Result<Session, String> {
        keyboard::type_slowly(&self.subject, lines(game), limit, self.startup)
    }
}

fn lines(game: &Game) -> Vec<String> {
    let typed = format!("{X_NAME}/{O_NAME}/{}/n", game.moves);
    typed.split('/').map(String::from).collect()
}

pub fn has_results(session: &Session, game: &Game) -> bool {
    let found = announcement::find_all(&session.run.output);
    announcement::agree(&found, &game.expected)
}
