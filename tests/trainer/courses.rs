use knightwalk::board::Numbering;
use knightwalk::trainer::{Command, Drill, LESSONS, Plan, Subject, Trainer};

use crate::{play, tell, trainer};

fn course(subject: Subject) -> Trainer {
    let mut trainer = trainer();
    trainer.begin(Plan::Course(subject)).unwrap();
    trainer
}

/// Tries answers at random, as a lost learner might. No exercise may leave them stuck.
fn blunder_through(trainer: &mut Trainer, random: &mut fastrand::Rng) {
    for _ in 0..100_000 {
        if trainer.course().unwrap().is_finished() {
            return;
        }
        let square = trainer.notation().size.square_at(random.usize(..64));
        trainer.command(Command::Continue);
        trainer.command(if random.bool() {
            Command::Play(square)
        } else {
            Command::Choose(random.usize(..4))
        });
    }
    panic!("stuck in {:?}", trainer.course());
}

#[test]
fn every_lesson_and_drill_can_be_finished_whatever_is_tried() {
    let mut random = fastrand::Rng::with_seed(5);
    for (lesson, _) in LESSONS.iter().enumerate().flat_map(|lesson| [lesson; 5]) {
        let mut trainer = course(Subject::Lesson(lesson));
        blunder_through(&mut trainer, &mut random);
        assert!(trainer.progress.lessons_done.contains(LESSONS[lesson].id));
    }
    for drill in Drill::ALL {
        let mut trainer = course(Subject::Drill(drill));
        blunder_through(&mut trainer, &mut random);
        let record = trainer.progress.records[&drill.record_name()];
        assert!(
            record.tried as usize == drill.questions()
                && record.succeeded < record.tried
                && record.best_ms.is_none()
        );
    }
}

#[test]
fn the_system_drill_agrees_with_the_diagram() {
    const TOP_RANK_FIRST: [[usize; 4]; 4] =
        [[0, 2, 3, 1], [3, 1, 0, 2], [2, 0, 1, 3], [1, 3, 2, 0]];
    let mut trainer = course(Subject::Drill(Drill::System));
    for _ in 0..10 {
        trainer.command(Command::Continue);
        let asked = trainer.route().unwrap().first().unwrap();
        let answer = TOP_RANK_FIRST[3 - asked.rank as usize % 4][asked.file as usize % 4];
        assert!(tell(&mut trainer, Command::Choose(answer)).starts_with("Correct"));
    }
    let record = trainer.progress.records["drill/system"];
    assert!(record.succeeded == 10 && record.best_ms.is_some());
}

#[test]
fn wrong_moves_are_refused_with_the_reason() {
    let mut systems = course(Subject::Lesson(3));
    assert_eq!(play(&mut systems, "b3 a5"), "No: the pattern still has c2 and d4 to visit.");
    assert_eq!(systems.route().unwrap().moves(), 1);
}

#[test]
fn lessons_name_squares_in_the_learners_numbering() {
    let mut patterns = course(Subject::Lesson(2));
    (patterns.style.numbers, patterns.style.numbering) = (true, Numbering::Reading);
    assert!(patterns.course().unwrap().text(patterns.notation()).unwrap().contains("57 42 36 51"));
}
