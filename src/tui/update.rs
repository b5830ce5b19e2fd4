//! How each message changes the model. Nothing here reads a clock, starts a thread or does I/O:
//! [`update`] returns [`Effect`]s as plain data, and their results come back as [`Msg`]s.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use super::effect::{Answer, Effect, Id};
use super::keys::table;
use super::message::{Action, Drawn, Msg};
use super::model::{Model, Screen, Slot, Start};
use super::opening::{first_screen, resumed, started};
use super::screens::form::{self, Form};
use super::screens::question::{self, Choice, Question};
use super::screens::{Entry, Event, Loss, Preset, Request, Settings, Setup, check};
use super::store::{Change, Saved};

/// Applies one message to the model, and returns what the runtime must do about it.
pub fn update(model: &mut Model, msg: Msg) -> Vec<Effect> {
    let before = model.to_store();
    let msg = if let Msg::Click(at) = msg { model.drawn.clicked(at).unwrap_or(msg) } else { msg };
    match msg {
        Msg::Key(key) => {
            for key in table::keys_in(model, key) {
                table::action_for(model, key).into_iter().for_each(|action| act(model, action));
            }
        }
        Msg::Action(action) => act(model, action),
        Msg::Paste(text) if !model.is_covered() => edit_form(model, form::Msg::Paste(text)),
        Msg::Resize(size) => model.size = size,
        Msg::Drawn(drawn) => model.drawn = drawn,
        Msg::Timer(id) if model.context.timer == Some(id) => {
            tell(model, model.on_show, Event::Timer)
        }
        Msg::Job(id, answer) => deliver(model, id, answer),
        Msg::RecordRead(earlier) => model.context.record.merge(earlier),
        Msg::Notice(notice) => model.notice = Some(notice),
        Msg::Terminated => tell(model, Some(Entry::Check), Event::Save),
        // A click on nothing, a paste into nothing, or a timer that was replaced.
        Msg::Click(_) | Msg::Paste(_) | Msg::Timer(_) => {}
    }
    effects(model, before)
}

/// Opens the first screen.
pub fn start(model: &mut Model, start: Start) -> Vec<Effect> {
    if let Start::Play(setup) = start {
        // A stored game stays in its file, for the next start.
        model.entries.remove(&Entry::of(setup));
    }
    let before = model.to_store();
    let mut check = |first: check::Msg| {
        open(model, Entry::Check, None);
        act(model, first.into());
    };
    match start {
        Start::Menu => {}
        Start::Chooser(confinement) => check(check::Msg::Confine(confinement)),
        Start::Check(job) => check(check::Msg::Run(job)),
        Start::Play(setup) => open(model, Entry::of(setup), Some(setup)),
        Start::Settings(setup) => {
            model.menu.chosen = Entry::of(setup);
            model.form = Some(form_for(model, setup));
        }
    }
    effects(model, before)
}

/// Those that were asked for, and the storing of whatever has changed.
fn effects(model: &mut Model, mut before: BTreeMap<(Entry, bool), Saved>) -> Vec<Effect> {
    let mut after = model.to_store();
    for key in BTreeSet::from_iter(before.keys().chain(after.keys()).copied()) {
        let (old, new) = (before.remove(&key), after.remove(&key));
        model
            .context
            .effects
            .extend((old != new).then(|| Effect::Store(Change { old, new }.into())));
    }
    mem::take(&mut model.context.effects)
}

/// Does what a key or a click means.
fn act(model: &mut Model, action: Action) {
    if !matches!(action, Action::Request(Request::Scroll(_))) {
        model.log_scroll = 0;
    }
    let screen = match model.on_show.and_then(|entry| model.entries.get_mut(&entry)) {
        Some(Slot::Open(screen)) => Some(screen),
        Some(Slot::Stored(_)) | None => None,
    };
    let context = &mut model.context;
    context.entry = model.on_show.unwrap_or(context.entry);
    match (action, screen) {
        (Action::Request(request), _) => request_or_ask(model, request),
        (Action::Question(msg), _) => answer_question(model, msg),
        (Action::Form(msg), _) => edit_form(model, msg),
        (Action::UnboundKey, _) => tell(model, model.on_show, Event::UnboundKey),
        (Action::Menu(msg), _) => model.menu.update(msg),
        (Action::Takeaway(msg), Some(Screen::Takeaway(game))) => game.update(msg, context),
        (Action::Simulation(msg), Some(Screen::Simulation(run))) => run.update(msg, context),
        (Action::Pig(msg), Some(Screen::Pig(game))) => game.update(msg, context),
        (Action::Strategies(msg), Some(Screen::Strategies(it))) => it.update(msg, context),
        (Action::Puzzles(msg), Some(Screen::Puzzles(list))) => list.update(msg),
        (Action::Checking(msg), Some(Screen::Checking(check))) => check.update(msg, context),
        // The screen has been left since.
        (Action::Takeaway(_) | Action::Simulation(_) | Action::Pig(_), _) => {}
        (Action::Strategies(_) | Action::Puzzles(_) | Action::Checking(_), _) => {}
    }
}

/// Gives a job's answer to the screen that started it, unless the job has been cancelled.
fn deliver(model: &mut Model, id: Id, answer: Answer) {
    let saved = if let Answer::Saved(saved) = &answer { Some(saved.clone()) } else { None };
    tell(model, model.context.jobs.get(&id).copied(), Event::Answer(answer));
    match saved.and_then(|saved| Some((saved, model.after_saving.take()?))) {
        Some((Ok(_), request)) => apply_request(model, request),
        Some((Err(reason), _)) => {
            model.notice = Some(format!("The marks were not saved: {reason}."))
        }
        None => {}
    }
}

/// An entry's screen hears of an event, whether it is on show or not.
fn tell(model: &mut Model, entry: Option<Entry>, event: Event) {
    let Some(entry) = entry else { return };
    let Some(Slot::Open(screen)) = model.entries.get_mut(&entry) else { return };
    let context = &mut model.context;
    context.entry = entry;
    match screen {
        Screen::Takeaway(game) => game.on_event(event, context),
        Screen::Simulation(run) => run.on_event(event, context),
        Screen::Pig(game) => game.on_event(event, context),
        Screen::Strategies(strategies) => strategies.on_event(event, context),
        Screen::Checking(checking) => checking.on_event(event, context),
        Screen::Puzzles(_) => {}
    }
}

fn form_for(model: &Model, shown: Setup) -> Form {
    let kept = model.settings_at(Entry::of(shown)).unwrap_or(shown);
    Form::new(Settings::Game(shown)).over(Settings::Game(kept))
}

fn edit_form(model: &mut Model, msg: form::Msg) {
    match model.form.as_mut().and_then(|form| form.update(msg)) {
        Some(Settings::Game(setup)) => request_or_ask(model, Request::Submit(setup)),
        Some(Settings::Nim(rules)) => {
            model.form = None;
            tell(model, model.on_show, Event::Rules(rules));
        }
        None => {}
    }
}

/// Every request passes here, so nothing can give up a game or marks without being asked about.
fn request_or_ask(model: &mut Model, request: Request) {
    let endangered = match request {
        Request::Start(setup) | Request::Submit(setup) => Some(Entry::of(setup)),
        Request::Restart => model.on_show,
        // Once it has been asked, a second Ctrl-C quits.
        Request::Quit if model.question.is_some_and(|asked| asked.about == Loss::Marks) => None,
        Request::Quit => Some(Entry::Check),
        _ => None,
    };
    if !ask_about(model, endangered, request) {
        apply_request(model, request);
    }
}

/// Returns whether that entry has anything to lose.
fn ask_about(model: &mut Model, entry: Option<Entry>, held_back: Request) -> bool {
    let Some(about) = entry.and_then(|entry| model.entries.get(&entry)?.loss()) else {
        return false;
    };
    model.question = Some(Question { about, held_back, chosen: about.choices()[0].0 });
    model.drawn = Drawn::default();
    true
}

fn answer_question(model: &mut Model, msg: question::Msg) {
    let Some(asked) = model.question.take() else { return };
    match msg {
        question::Msg::Choose(chosen) => model.question = Some(Question { chosen, ..asked }),
        question::Msg::Answer(Choice::Keep) => {}
        question::Msg::Answer(Choice::GiveUp) => apply_request(model, asked.held_back),
        question::Msg::Answer(Choice::Save) => {
            model.after_saving = Some(asked.held_back);
            tell(model, Some(Entry::Check), Event::Save);
        }
    }
}

fn apply_request(model: &mut Model, request: Request) {
    model.notice = None;
    match request {
        Request::Quit => model.context.effects.push(Effect::Quit),
        Request::Suspend => model.context.effects.push(Effect::Suspend),
        Request::Repaint => model.context.effects.push(Effect::Repaint),
        Request::OpenHelp => model.help = Some(0),
        Request::CloseHelp => model.help = None,
        Request::Scroll(lines) => match model.help {
            Some(from) => model.help = Some(model.drawn.scrolled(from, lines)),
            None => model.log_scroll = model.drawn.scrolled(model.log_scroll, -lines),
        },
        Request::Open(entry) => open(model, entry, None),
        Request::OpenAnew(entry) => {
            open(model, entry, None);
            ask_about(model, Some(entry), Request::Restart);
        }
        Request::OpenLesson => {
            open(model, Entry::Simulation, None);
            tell(model, Some(Entry::Simulation), Event::OpenLesson);
        }
        Request::Start(setup) => open(model, Entry::of(setup), Some(setup)),
        Request::Submit(setup) => {
            if let Some(Settings::Game(chosen)) = model.form.as_ref().and_then(Form::to_keep) {
                model.settings.insert(Entry::of(chosen), chosen);
            }
            open(model, Entry::of(setup), Some(setup));
        }
        Request::Restart => tell(model, model.on_show, Event::Restart),
        Request::Leave => leave(model),
        Request::OpenSettings => {
            model.form = match model.screen() {
                Some(Screen::Checking(checking)) => checking.chooser.settings().map(Form::new),
                _ => model.setup_at(model.subject()).map(|setup| form_for(model, setup)),
            };
        }
        Request::CloseSettings => model.form = None,
    }
}

/// Continues an entry or, with a `setup`, starts it afresh.
fn open(model: &mut Model, entry: Entry, setup: Option<Setup>) {
    show_the_menu(model);
    let last = model.screen_at(entry).and_then(Screen::saved).map(|it| it.setup);
    let other =
        model.setup_at(entry).filter(|&now| entry.in_the_menu() == entry && Some(now) != last);
    let setup = setup.or(other.filter(|_| model.unfinished_at(entry).is_none()));
    let (unfinished_puzzle, context) = (model.unfinished_puzzle(), &mut model.context);
    context.entry = entry;
    let mut screen = match (model.entries.remove(&entry), setup) {
        (earlier, Some(setup)) => {
            context.cancel_jobs();
            started(setup, earlier, context)
        }
        (Some(Slot::Open(screen)), None) => screen,
        (Some(Slot::Stored(saved)), None) => resumed(*saved, context),
        (None, None) => first_screen(entry, context),
    };
    if let (Some(unfinished), Screen::Puzzles(list)) = (unfinished_puzzle, &mut screen) {
        *list = list.at(unfinished);
    }
    model.entries.insert(entry, Slot::Open(screen));
    model.on_show = Some(entry);
    tell(model, model.on_show, Event::Shown);
}

/// To the menu or, from a puzzle, to their list.
fn leave(model: &mut Model) {
    match model.on_show {
        Some(Entry::Takeaway(preset)) if preset.is_a_puzzle() => {
            open(model, Entry::Puzzles, None);
            if let Some(Slot::Open(Screen::Puzzles(list))) = model.entries.get_mut(&Entry::Puzzles)
            {
                *list = list.at(preset);
            }
        }
        _ => show_the_menu(model),
    }
}

fn show_the_menu(model: &mut Model) {
    tell(model, model.on_show, Event::Hidden);
    model.menu.chosen = model.subject().in_the_menu();
    // A random puzzle makes way for the next, unless it is under way.
    if let Some(entry @ Entry::Takeaway(Preset::RandomPuzzle(_))) = model.on_show.take() {
        model.entries.retain(|other, slot| *other != entry || slot.loss().is_some());
    }
    (model.form, model.drawn, model.context.timer) = (None, Drawn::default(), None);
}
