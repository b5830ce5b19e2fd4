//! Who a game's closing words say has won.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use lazy_regex::{Captures, regex, regex_captures};

use crate::check::read::line::{self, sentences};
use crate::games::rules::Player;
use crate::games::rules::takeaway::Last;

const COMPUTER: &str = "computer computers comp cpu ai pc bot machine program opponent i im ive me \
    computadora computador ordenador ordinateur lordinateur rechner máquina maquina ia ki komputer počítač bilgisayar υπολογιστής компьютер бот ich jai ho io я 电脑";
const PERSON: &str = "human humans player user ann jugador jogador giocatore joueur spieler mensch usuario utilizador humano игрок 玩家";
const YOU: &str = "you youre youve u du tu tú usted você voce vous hai ты вы 你 あなた";
/// Between a subject and its verb, these leave the meaning plain. None of them is a name.
const LINKS: &str = "is are has have the a just will always you hat hast heeft ha à as avez der die das el la le il o ο";
/// These make a clause a rule or a supposition.
const HEDGES: &str = "who whoever if would could might almost hope maybe wer quien quem qui кто";

/// Chinese and Japanese leave no space between them.
fn words(text: &str) -> Vec<String> {
    line::words(&regex!("(你|电脑|玩家|あなた|赢|胜|输|勝|負)の?").replace_all(text, " $1 "))
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Whether a word says that its subject has won, or that it has lost.
fn outcome(word: &str) -> Option<bool> {
    let wins = regex!(
        r"(?x)^(wins?|won|winn?er|beats?|champion|victor(y|ious) | gan(a|[oó]|ado|ador|aste) | ganh(a|ou|aste|ador)|vence(u|ste|dor)?
        | gagn([eé]|era|ant) | gewinns?t|gewonnen|siegt | vin(ce|to) | vann|vinner | wint | wygr(ywa|a[lł][ae]?[sś]?)
        | vyhrál[a]? | kazandın? | menang | κέρδισε | выигр(ал[аи]?|ывает)|побе(дил[аи]?|дитель|ждает) | 赢|胜|勝)$"
    );
    let loses = regex!(
        r"(?x)^(loo?ses?|lost|loo?ser | pierdes?|perd(i[oó]|ido|iste|edor) | perd(e|este|eu) | perd(u|ra|ant)?
        | verl(iers?t|oren) | perso | förlora(r|de) | verliest | przegr(ywa|a[lł][ae]?[sś]?) | prohrál[a]? | kaybettin?
        | kalah | проигр(ал[аи]?|ывает) | 输|負)$"
    );
    wins.is_match(word).then_some(true).or(loses.is_match(word).then_some(false))
}

pub fn tells_an_outcome(text: &str) -> bool {
    words(text).iter().any(|word| outcome(word).is_some())
}

/// As in `Whoever takes the last one loses`, unless another sentence says the opposite.
pub fn stated_ending(text: &str) -> Option<Last> {
    let last = regex!(
        r"^(last|final|letzte.?|derni[eè]re?|[uú]ltim[oa]|laatste|sista|ostatni.?|последн.*)$"
    );
    // With one of these, the rule may be about the other side.
    let twist = regex!(
        r"^(not|dont|never|nicht|niet|pas|no|n[aã]o|non|nie|не|avoid|[eé]vit.*|make|forc.*|zwing.*|oblig.*|obrig.*|застав.*|leav.*|laiss.*|dej[ae].*|deix.*|lasci.*|l[aä]ss.*|остав.*|other|autre|otro|outro|a[dv]vers.*|oponente|gegner|сопер.*|против.*)$"
    );
    let unwrapped = regex!(r"\n *([a-z])").replace_all(text, " $1");
    let mut stated = unwrapped.split(['.', '!', '\n']).map(words).filter_map(|words| {
        let at = words.iter().position(|word| last.is_match(word))?;
        let mut nearest = (at..words.len()).chain((0..at).rev());
        let (verb, wins) = nearest.find_map(|verb| Some((verb, outcome(&words[verb])?)))?;
        let is_twisted = |word: &String| twist.is_match(word) || is_among(COMPUTER, word);
        let is_plain = !words[..at.max(verb)].iter().any(is_twisted);
        is_plain.then_some(if wins { Last::Wins } else { Last::Loses })
    });
    let first = stated.next()?;
    stated.all(|other| other == first).then_some(first)
}

/// A question, or a scoreboard such as `Wins: 0`.
fn is_no_claim(clause: &str) -> bool {
    regex!(
        r"(?i)\?|(wins?|won|losses|lost) *([:=] *(\d|(yes|no|true|false)\b)|\d+\W*($|game|round|time))|\d+\s+(wins|losses)"
    )
    .is_match(clause)
}

/// Whether it says that somebody has won. In Pig, to lose may be to lose a turn.
pub fn tells_a_win(text: &str) -> bool {
    let is_a_claim = |sentence: &&str| {
        let is_a_gain = regex!(r"(?i)\d+ (points|punt|pont)").is_match(sentence)
            && !regex!(r"(?i)\b(with|co[nm]|avec|game|reach\w*|ha(s|ve)|got|scored?|winner)\b")
                .is_match(sentence);
        !is_no_claim(sentence)
            && !is_a_gain
            && !regex!(r"(?i)\b(to|if|first|who\w*|will) (\S+ ){0,8}wins?\b").is_match(sentence)
    };
    let mut sentences = text.lines().flat_map(sentences).filter(is_a_claim);
    sentences.any(|sentence| words(sentence).iter().any(|word| outcome(word) == Some(true)))
}

/// Who words such as `Ann has` or `That brings your total to` give the next number to.
pub fn owners_name(label: &str) -> Option<String> {
    let label = regex!(r"(?i)\byour\b").replace_all(label, "you's");
    // In `12 Ann, 30 Bob` a name follows its number.
    let found = regex!(
        r"(?ix)^\W*(?:the\ )?(\w+)(?:\ has|\ have|\ score\W*|\ total\W*|\ *[:=])\ *$
        | (\w+)['’]s(?:\ total|\ score)+(?:\ is|\ to)?(?:\ now)?\W*$"
    )
    .captures(&label)?;
    Some(found.get(1).or(found.get(2))?.as_str().to_lowercase())
}

/// What the two sides are called. A name is learnt from the sentences that ask or tell of a side's moves.
#[derive(Debug, Default)]
pub struct Names {
    /// A word that both sides have used names neither.
    learnt: BTreeMap<String, Option<Player>>,
    pub are_both_people: bool,
    /// Games end in the same words again and again.
    read: RefCell<BTreeMap<String, Option<Claim>>>,
}

/// Who some words say has won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    pub winner: Player,
    /// Whether nothing comes between the name and the outcome. Other words may agree with a game, but accuse nobody.
    pub is_plain: bool,
}

impl Names {
    /// From what was said to each side, or of it.
    pub fn of<'a>(
        are_both_people: bool,
        mentions: impl IntoIterator<Item = (Player, &'a str)>,
    ) -> Self {
        let mut names = Self { are_both_people, ..Self::default() };
        BTreeSet::from_iter(mentions).into_iter().for_each(|(side, it)| names.learn(side, it));
        names
    }

    fn learn(&mut self, side: Player, sentence: &str) {
        let all = sentence.split_whitespace().enumerate();
        let names = all.filter(|(at, word)| {
            *at == 0 && !sentence.starts_with([' ', ','])
                || word.contains(char::is_uppercase)
                || regex!(r"\S(zero|one|two)").is_match(word)
        });
        for name in names
            .flat_map(|(_, word)| words(word.split("'s").next().unwrap_or(word)))
            .filter(|word| !is_among(LINKS, word))
        {
            let known = self.learnt.entry(name).or_insert(Some(side));
            *known = known.filter(|&known| known == side);
        }
    }

    fn usual(&self, word: &str) -> Option<Player> {
        let is_a_person = is_among(PERSON, word) || is_among(YOU, word);
        let side =
            is_among(COMPUTER, word).then_some(Player::Two).or(is_a_person.then_some(Player::One));
        side.filter(|_| !self.are_both_people)
    }

    fn side(&self, word: &str) -> Option<Player> {
        match (self.learnt.get(word).copied().flatten(), self.usual(word)) {
            (Some(learnt), Some(usual)) if learnt != usual => None,
            (learnt, usual) => learnt.or(usual),
        }
    }

    /// The side that a label plainly gives the next number to.
    pub fn owner(&self, label: &str) -> Option<Player> {
        let name = owners_name(label)?;
        // `Me` may be either side, and so may a name that was typed.
        let is_sure = self.learnt.contains_key(&name) || is_among("computer cpu human you", &name);
        self.side(&name).filter(|_| is_sure)
    }

    /// Between two people, `You lose` is said to whoever has just moved, or is next.
    pub fn may_address_either(&self, text: &str) -> bool {
        self.are_both_people && words(text).iter().any(|word| is_among(YOU, word))
    }

    /// Whether a text has a word for either side, or for winning or losing.
    pub fn may_name_somebody(&self, text: &str) -> bool {
        tells_an_outcome(text) || words(text).iter().any(|word| self.usual(word).is_some())
    }

    /// The winner, if the text names one and never the other.
    pub fn declared(&self, text: &str) -> Option<Claim> {
        *self.read.borrow_mut().entry(text.to_owned()).or_insert_with(|| self.read_anew(text))
    }

    fn read_anew(&self, text: &str) -> Option<Claim> {
        let text = regex!(r"(?i)\b(is|ist|es|est|é) ?[.:]+\s*").replace_all(text, "$1 ");
        let text = regex!(r"(?i)['’]s (won|lost|the)\b").replace_all(&text, " is $1");
        // `You` is whoever its sentence has called by name, or the last one has praised.
        let text = regex!(r"(?i)\b(?:congrat\w*|well done),? (\w+)[!.]+\s*you\b")
            .replace_all(&text, "$1 you");
        let text = regex!(r"(?i)(\w+)[,:] *(you|du|tu|vous|usted)\b").replace_all(&text, "$1 you");
        let called_last = regex!(r"(?im)\byou((?: \w+){1,2}), *(\w+)[!. ]*$");
        let text = called_last.replace_all(&text, |found: &Captures| {
            let is_a_name = self.side(&found[2].to_lowercase()).is_some();
            if is_a_name { format!("{}{}.", &found[2], &found[1]) } else { found[0].to_owned() }
        });
        let called = regex!(r"(?i)(\w+)([,:]|!\s) *(\w+,? +){0,3}?you\b");
        let text = called.replace_all(&text, |found: &Captures| {
            let is_a_name = self.side(&found[1].to_lowercase()).is_some()
                && (self.are_both_people || !found[2].starts_with('!'));
            if is_a_name { format!("{} you", &found[1]) } else { found[0].to_owned() }
        });
        if !tells_an_outcome(&text) {
            return self.praised(&text);
        }
        let clauses = text.split_inclusive(['.', '!', '\n', ',', ';', '?']);
        let clauses = clauses.filter(|clause| !is_no_claim(clause)).map(words);
        let named: Vec<Claim> = clauses
            .flat_map(|words| {
                Vec::from_iter((0..words.len()).filter_map(|at| self.winner(&words, at)))
            })
            .collect();
        let plainest = named.iter().copied().max_by_key(|it| it.is_plain);
        plainest.filter(|it| named.iter().all(|other| other.winner == it.winner))
    }

    /// A loser may be praised too, so this is never plain.
    fn praised(&self, text: &str) -> Option<Claim> {
        let (_, name) = regex_captures!(r"(?i)\b(?:congrat\w*|well done)(?:,| to)? (\w+)", text)?;
        Some(Claim { winner: self.side(&name.to_lowercase())?, is_plain: false })
    }

    /// Who the word `at` of a clause says has won.
    fn winner(&self, words: &[String], at: usize) -> Option<Claim> {
        let (before, verb, after) = (&words[..at], &words[at], &words[at + 1..]);
        let wins = outcome(verb)?;
        let is_hedged = before.iter().any(|word| is_among(HEDGES, word))
            || before.last().is_some_and(|word| word == "to" || word == "we");
        // In many languages the verb comes first.
        let leads = before.iter().all(|word| is_among(LINKS, word))
            && wins
            && !regex!("^(beats?|wins?|won|victory)$").is_match(verb);
        let is_a_title = leads || regex!("[^a]er$|dor$|ant$|тель$|^gana$|^выиграл$").is_match(verb);
        // In `The winner is player Computer`, the first is only a title.
        let names = after.iter().take(4).skip_while(|word| self.side(word).is_none());
        let named_after = names.take_while(|word| self.side(word).is_some()).take(2).last();
        let named_after = named_after.and_then(|word| self.side(word)).filter(|_| is_a_title);
        let next = after.iter().find(|word| self.side(word).is_some() || !is_among(LINKS, word));
        let is_next = next.is_some_and(|word| self.side(word).is_some() || is_among(PERSON, word));
        let named_after = named_after.map(|side| (side, is_next));
        let (subject, is_plain) = match named_after {
            _ if is_hedged => None,
            _ if verb.ends_with("ste") => self.usual("you").map(|side| (side, true)),
            Some(named) if after[0] == "is" => Some(named),
            _ if before.iter().any(|word| self.side(word).is_some()) => {
                self.subject(before, after, verb)
            }
            _ => named_after,
        }?;
        Some(Claim { winner: if wins { subject } else { subject.other() }, is_plain })
    }

    /// With whether it is plainly that.
    fn subject(&self, before: &[String], after: &[String], verb: &str) -> Option<(Player, bool)> {
        let at = before.iter().rposition(|word| self.side(word).is_some())?;
        // In `AI player wins`, the second is only a title.
        let is_a_title = before[at] == "player" && at > 0 && self.side(&before[at - 1]).is_some();
        let (name, between) = (at - usize::from(is_a_title), &before[at + 1..]);
        let side = self.side(&before[name])?;
        let is_negated =
            between.iter().any(|word| regex!("^(not|never|nicht|no|не|.*nt)$").is_match(word));
        // In `Computer, you lose`, it may be speaking or be spoken to.
        let object = after.first().filter(|_| after.len() == 1 && !verb.starts_with("beat"));
        let mut neighbours = before[..at].last().into_iter().chain(object);
        // A table's heading may name them both.
        let is_ambiguous = (is_among(YOU, &before[at]) || verb == "winner")
            && neighbours.any(|word| self.side(word).or(self.usual(word)) == Some(side.other()));
        // As in `Second player wins`, and in `Ann took it and wins`.
        let is_a_link = |word: &String| {
            is_among(LINKS, word)
                || self.are_both_people && (is_among(PERSON, word) || is_among(YOU, word))
        };
        let is_plain =
            between.iter().rev().take_while(|word| at > 0 || *word != "and").all(is_a_link);
        let is_alone = before.iter().all(|word| self.usual(word) != Some(side.other()))
            && self.usual(&before[at]).is_some();
        // In many languages `i` is no pronoun.
        let is_foreign = before[at] == "i" && !regex!("^(w[io]n|lo+s|beat)").is_match(verb);
        (!is_negated && !is_ambiguous && !is_foreign && (is_plain || is_alone))
            .then_some((side, is_plain))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::read::vocabulary::in_digits;

    #[test]
    fn words_with_no_space_between_them_name_a_side_and_an_outcome() {
        assert!(tells_an_outcome("电脑输了") && Names::default().may_name_somebody("电脑"));
    }

    #[test]
    fn two_people_are_known_by_how_each_was_asked() {
        for (asked, second_wins) in [
            (["First player, pick:", "Second player, pick:"], "Second player wins"),
            (["Игрок 1, ход:", "Игрок 2, ход:"], "Игрок 2 победил!"),
            (["1 игрок, ход:", "2 игрок, ход:"], "Поздравляю 2 игрок вы выиграли"),
            (["Игрок 1:", "Игрок 2:"], "Игра окончена. Победил Игрок 2"),
            (["Player A:", "Player B:"], "Player B wins!"),
            (["1st player:", "2nd player:"], "2nd player wins"),
            (["Ann, pick:", "Bob, pick:"], "Hooray!\nBob, you have won"),
            (["Ann, pick:", "Bob, pick:"], "Bob, congratulations you won!"),
            (["Ann, pick:", "Bob, pick:"], "Congratulations Bob!"),
            (["Ann, pick:", "Bob, pick:"], "Well done, Bob. You win."),
            (["Ann, pick:", "Bob, pick:"], "Bob took the last coin and is the winner."),
        ] {
            let mut names = Names { are_both_people: true, ..Names::default() };
            Player::BOTH
                .into_iter()
                .zip(asked)
                .for_each(|(side, it)| names.learn(side, &in_digits(it)));
            let claim = names.declared(&in_digits(second_wins));
            assert_eq!(claim.map(|it| it.winner), Some(Player::Two), "{second_wins}");
        }
    }

    #[test]
    fn a_rule_for_the_last_one_is_read_unless_it_may_be_about_the_other_side() {
        let loses = "Whoever takes the last one loses|Wer das letzte Holz nimmt, verliert.|\
            Perde o jogo quem retirar o último fósforo|Celui qui prend la dernière\nallumette a perdu|\
            Проигрывает тот, кто возьмет последнюю спичку|Wie de laatste pakt heeft verloren";
        let wins = "Last bean wins|Gana quien quita el último palillo|To win, take the final stick";
        let neither = "Force your opponent\nto take the last one to win|Do not take the last one, and you win|\
            Celui qui laisse la dernière gagne|1) Last one wins\n2) Last one loses|Take the last one and I win|\
            Si votre adversaire tire la derniere, vous avez gagné|Avoid the last one";
        for (texts, rule) in [(loses, Some(Last::Loses)), (wins, Some(Last::Wins)), (neither, None)]
        {
            for text in texts.split('|') {
                assert_eq!(stated_ending(text), rule, "{text}");
            }
        }
    }

    #[test]
    fn closing_words_name_a_winner_or_none() {
        let person = "You win!|THE HUMAN WINS!!!|Computer loses we win|oh drat! I lost!|The winner is the player|You beat the computer|\
            Computer took the last one so you won|Winner: you|You have won, play again?|No way you won|Player 1 wins|Robo loses|\
            Whoever takes the last loses. Ann wins.|The loser is the computer|¡Ganaste!|Você ganhou!|你赢了|Player 1, you win|Congratulations Ann! You win|Well done, pal. You win|And the winner is...\nyou!";
        let computer = "You lost the game|I win|Computer won!|U LOOSE|You are the loser|The computer beat you|Oh no you lose!|\
            Not bad but I win|You took the last one and lost|Du hast verloren|Robo won!|Robo's won!|The winner is Robo|Le gagnant est : Robo|Robo gewinnt|Вы проиграли|あなたの負けです|O vencedor é o computador|\
            The winner is player Computer|Победил игрок Бот|AI Player wins|The computer player has won|You win, computer|You lose, human!";
        let neither = "Game over|VICTORY - the computer took the last one|Will you win?|Computer, you lose|Computer: You lose!|Player 2 wins|Tess won|\
            You win. Computer wins.|Take the last one to win|If you take it you lose|You won 0 games|You have 0 wins|\
            You can't beat me|You didn't win. Wins: 0|You were beaten|Congratulations computer you are the winner|\
            Congratulations Computer!\nYou have won with 65 points!|Robo retires a winner while Ann sulks|CPU you lose|Robo, well done, you won|You made the CPU sweat and then win|\
Human won: false|did you win: no|I hope you win next time|No i wygrales|Human Robo winner|Grattis Robo, du vann";
        let mut names = Names::default();
        names.learn(Player::Two, "The Robo takes");
        names.learn(Player::One, &in_digits("Player 1, how many?"));
        for (texts, winner) in
            [(person, Some(Player::One)), (computer, Some(Player::Two)), (neither, None)]
        {
            for text in texts.split('|') {
                assert_eq!(names.declared(&in_digits(text)).map(|it| it.winner), winner, "{text}");
            }
        }
    }

    #[test]
    fn only_plain_words_can_accuse() {
        let is_plain = |text| Names::default().declared(text).is_some_and(|it| it.is_plain);
        for text in ["You win!", "The winner is the computer", "You took it and lost"] {
            assert!(is_plain(text), "{text}");
        }
        for text in [
            "You hold the last so victory is mine",
            "The winner is not you",
            "Winner returned Player AI",
        ] {
            assert!(!is_plain(text), "{text}");
        }
    }
}
