//! What the tokens say of each thing that a handout asks.

use super::code::{Code, Place, item_length};
use crate::checking::review::Seen;
use crate::common::tokens::start_with;

const INTEGERS: &str = "i8|i16|i32|i64|isize|u8|u16|u32|u64|usize";
const ATOMICS: &str = "AtomicI8|AtomicI16|AtomicI32|AtomicI64|AtomicIsize|\
    AtomicU8|AtomicU16|AtomicU32|AtomicU64|AtomicUsize";

/// Kept, unless there is a fault.
fn unless(fault: Option<(Place, String)>) -> Seen {
    match fault {
        Some((place, what)) => {
            Seen::Finding(format!("{}: {what}", place.name()))
        }
        None => Seen::Kept(String::new()),
    }
}

pub fn unsure(why: &str) -> Seen {
    Seen::Unread(format!("Left for a person: {why}."))
}

/// Kept, unless some names are missing, which is reported at `main`.
fn lacks(code: &Code, missing: Vec<&str>) -> Seen {
    match (
        missing.is_empty(),
        code.first("macro_rules"),
        code.first("fn main ("),
    ) {
        (true, ..) => unless(None),
        (_, None, Some(main)) => {
            unless(Some((main, format!("It lacks {}.", missing.join(", ")))))
        }
        _ => unsure("a macro may write what seems to be missing"),
    }
}

/// A `static` that cannot change is only a constant.
fn globals(code: &Code) -> impl Iterator<Item = Place<'_>> {
    let changes = format!("mut|Cell|RefCell|Mutex|RwLock|AtomicBool|{ATOMICS}");
    code.all("static").filter(move |place| place.inside(&changes).is_some())
}

pub fn nine_globals(code: &Code) -> Seen {
    let cells = globals(code).filter(|place| place.inside("[|Vec").is_none());
    match cells
        .filter(|place| {
            place.inside(INTEGERS).or(place.inside(ATOMICS)).is_some()
        })
        .count()
    {
        9.. => unless(None),
        _ if code.all("static").count() >= 9
            && code.first("type").is_some() =>
        {
            unsure("the globals' type has another name")
        }
        count => {
            lacks(code, vec![&format!("{} of the nine globals", 9 - count)])
        }
    }
}

pub fn five_functions(code: &Code) -> Seen {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    let mut names = vec![
        "whats_on_square",
        "move_to_square",
        "did_x_win",
        "did_o_win",
        "play_game",
    ];
    names.retain(|name| {
        !code.all("fn").any(|place| plain(place.word(1)) == plain(name))
    });
    lacks(code, names)
}

pub fn only_functions(code: &Code) -> Seen {
    // After a name, a bracket or a string, `[` only picks out a part.
    let array = code.first("=|:|(|,|&|<|>|{|in|mut|return [");
    let array = array.map(|Place(file, rest)| {
        (Place(file, &rest[1..]), "This is an array.")
    });
    match array.or(code
        .first("Vec")
        .or(code.first("vec !"))
        .map(|place| (place, "This is a Vec.")))
    {
        Some((place, what)) => unless(Some((place, what.into()))),
        None => no_type(code, "struct|enum"),
    }
}

pub fn no_type(code: &Code, keywords: &str) -> Seen {
    let found = code.first(keywords);
    unless(found.map(|place| {
        (place, format!("It declares {} {}.", place.word(0), place.word(1)))
    }))
}

pub fn grid(code: &Code) -> Seen {
    // A table of the eight lines is no board.
    let is_board = |place: Place| {
        let rest = &place.1[1 + item_length(&place.1[1..])..];
        start_with(rest, "; _ ]") && !start_with(rest, "; 8")
    };
    if code.all("[ [").any(is_board) {
        unless(None)
    } else if code.first("Vec < Vec").is_none()
        && ["] [", "[ [", "type _ = ["].iter().any(|p| code.first(p).is_some())
    {
        unsure("no type such as [[char; 3]; 3] is written out")
    } else {
        lacks(code, vec!["a type such as [[char; 3]; 3]"])
    }
}

pub fn no_global(code: &Code) -> Seen {
    unless(
        globals(code)
            .next()
            .map(|place| (place, "This is a global variable.".into())),
    )
}

fn missing_types<'a>(code: &Code, names: &'a str) -> Vec<&'a str> {
    names
        .split(' ')
        .filter(|name| code.first(&format!("struct|enum {name}")).is_none())
        .collect()
}

pub fn has_types(code: &Code, names: &str) -> Seen {
    lacks(code, missing_types(code, names))
}

pub fn five_types(code: &Code) -> Seen {
    let mut missing =
        missing_types(code, "Mark Square Outcome MoveError Command");
    if code.first("Option < Mark").or(code.first(": Mark >")).is_none() {
        missing.insert(0, "Option<Mark>");
    }
    lacks(code, missing)
}

pub fn private_fields(code: &Code) -> Seen {
    let structs: Vec<_> = code.all("struct Board|Player|Game").collect();
    let Some(main) = code.first("fn main (").filter(|_| !structs.is_empty())
    else {
        return unsure("the structs have other names, or are missing");
    };
    unless(structs.into_iter().find_map(|place| {
        let name = place.word(1);
        match place.inside("pub").filter(|field| !start_with(field.1, "pub ( self")) {
            Some(field) => Some((field, format!("A field of {name} is public."))),
            None => (place.0.path == main.0.path && place.modules() == main.modules())
                .then(|| (place, format!("{name} shares its module with main, so nothing in it is private."))),
        }
    }))
}

/// The rules are the methods that are written beside `Board`, `Game` and `Square`.
pub fn quiet_rules(code: &Code) -> Seen {
    let mut rules: Vec<_> = code.all("impl Board|Game|Square {").collect();
    rules.retain(|block| {
        code.all(&format!("struct|enum {}", block.word(1)))
            .any(|place| place.0.path == block.0.path)
    });
    if rules.is_empty() {
        return unsure(
            "there are no methods of Board or Game to call the rules",
        );
    }
    unless(rules.into_iter().find_map(|block| {
        let panics = block
            .inside("unwrap|expect (")
            .map(|place| (place, "can panic here"));
        let prints =
            ["print|println|eprint|eprintln|dbg !", "stdout (", "console : :"];
        let prints = prints.iter().find_map(|pattern| block.inside(pattern));
        let (place, what) =
            panics.or(prints.map(|place| (place, "prints here")))?;
        Some((place, format!("{} {what}.", block.word(1))))
    }))
}
