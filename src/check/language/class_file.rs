//! Just enough of Java's class files, from chapter 4 of the JVM's specification.

/// The constants that matter here. Each number is the index of another constant.
#[derive(Clone, Copy)]
enum Constant<'a> {
    Text(&'a [u8]),
    Class {
        name: u16,
    },
    /// `at` is where the index of its class is in the file.
    Method {
        class: u16,
        signature: u16,
        at: usize,
    },
    Signature {
        name: u16,
        types: u16,
    },
    Other,
}

pub struct ClassFile<'a> {
    /// With slashes, as in `lab/three/Game`.
    pub name: String,
    pub methods: Vec<String>,
    bytes: &'a [u8],
    constants: Vec<Constant<'a>>,
    end_of_constants: usize,
}

const COUNT_OF_CONSTANTS: usize = 8;
const TEXT: u8 = 1;
const CLASS: u8 = 7;
const SIGNATURE: u8 = 12;
const NEW: u8 = 0xbb;
const DUP: u8 = 0x59;
const INVOKE_VIRTUAL: u8 = 0xb6;
const INVOKE_SPECIAL: u8 = 0xb7;
const INVOKE_STATIC: u8 = 0xb8;

#[derive(Clone, Copy)]
pub enum Call {
    Static,
    /// It becomes a static call, whose first argument is the object.
    OnAnObject,
    New,
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.at += length;
        self.bytes.get(self.at - length..self.at)
    }

    fn short(&mut self) -> Option<u16> {
        self.take(2)?.try_into().ok().map(u16::from_be_bytes)
    }

    fn constants(&mut self) -> Option<Vec<Constant<'a>>> {
        let (count, mut constants) = (self.short()?, vec![Constant::Other]);
        while constants.len() < count.into() {
            let tag = self.take(1)?[0];
            constants.push(match tag {
                TEXT => Constant::Text(self.short().and_then(|length| self.take(length.into()))?),
                CLASS => Constant::Class { name: self.short()? },
                10 => {
                    Constant::Method { at: self.at, class: self.short()?, signature: self.short()? }
                }
                SIGNATURE => Constant::Signature { name: self.short()?, types: self.short()? },
                8 | 16 | 19 | 20 => self.take(2).map(|_| Constant::Other)?,
                15 => self.take(3).map(|_| Constant::Other)?,
                _ => self.take(4).map(|_| Constant::Other)?,
            });
            // A long or a double takes two places.
            if matches!(tag, 5 | 6) {
                constants.push(self.take(4).map(|_| Constant::Other)?);
            }
        }
        Some(constants)
    }

    /// The indices of the names of the fields, or of the methods.
    fn members(&mut self) -> Option<Vec<u16>> {
        let member = |reader: &mut Self| {
            let (_access, name, _types) = (reader.short()?, reader.short()?, reader.short()?);
            for _attribute in 0..reader.short()? {
                let length = u32::from_be_bytes(reader.take(6)?[2..].try_into().ok()?);
                reader.take(length as usize)?;
            }
            Some(name)
        };
        (0..self.short()?).map(|_| member(self)).collect()
    }
}

impl<'a> ClassFile<'a> {
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let mut reader = Reader { bytes, at: COUNT_OF_CONSTANTS };
        let constants = reader.constants()?;
        let mut class = Self {
            name: String::new(),
            methods: Vec::new(),
            bytes,
            constants,
            end_of_constants: reader.at,
        };
        let (_access, name, _parent) = (reader.short()?, reader.short()?, reader.short()?);
        let interfaces = reader.short()?;
        reader.take(2 * usize::from(interfaces))?;
        let (_fields, methods) = (reader.members()?, reader.members()?);
        class.name = class.text(name)?;
        class.methods = methods.into_iter().filter_map(|name| class.text(name)).collect();
        Some(class)
    }

    fn text(&self, index: u16) -> Option<String> {
        let index = match *self.constants.get(usize::from(index))? {
            Constant::Class { name } => name,
            _ => index,
        };
        let &Constant::Text(bytes) = self.constants.get(usize::from(index))? else { return None };
        Some(String::from_utf8_lossy(bytes).into_owned())
    }

    /// A method's index, that of its class, and where that is in the file.
    fn find(&self, method: (&str, &str, &str)) -> Option<(u16, u16, usize)> {
        self.constants.iter().zip(0_u16..).find_map(|(constant, index)| {
            let &Constant::Method { class, signature, at } = constant else { return None };
            let &Constant::Signature { name, types } =
                self.constants.get(usize::from(signature))?
            else {
                return None;
            };
            let found = (&*self.text(class)?, &*self.text(name)?, &*self.text(types)?);
            (found == method).then_some((index, class, at))
        })
    }

    /// The file with its calls of a method sent to another class, if it makes any.
    pub fn redirected(&self, call: Call, method: (&str, &str, &str), to: &str) -> Option<Vec<u8>> {
        let (index, from, at) = self.find(method)?;
        // Five constants are added: three texts, the new class and the new signature.
        let count = u16::try_from(self.constants.len() + 5).ok()?;
        let [class_name, name, types, class, signature] =
            [5, 4, 3, 2, 1].map(|back| (count - back).to_be_bytes());
        let (index, from, mut bytes) =
            (index.to_be_bytes(), from.to_be_bytes(), self.bytes.to_vec());
        let mut replace = |old: &[u8], new: &[u8]| {
            let code = self.end_of_constants..bytes.len();
            let places = Vec::from_iter(code.filter(|&at| bytes[at..].starts_with(old)));
            places.iter().for_each(|&at| bytes[at..][..new.len()].copy_from_slice(new));
            // With none, it is a subclass's call of `super()`, or a reference, which must stay.
            places.first().map(drop)
        };
        let mut new_types = method.2.to_owned();
        match call {
            Call::Static => {}
            Call::OnAnObject => {
                replace(&[&[INVOKE_VIRTUAL][..], &index].concat(), &[INVOKE_STATIC])?;
                new_types.insert_str(1, &format!("L{};", method.0));
            }
            Call::New => replace(
                &[&[NEW][..], &from, &[DUP, INVOKE_SPECIAL], &index].concat(),
                &[&[NEW][..], &class].concat(),
            )?,
        }
        let text =
            |it: &str| [&[TEXT][..], &(it.len() as u16).to_be_bytes(), it.as_bytes()].concat();
        let texts = [to, method.1, &new_types].map(text).concat();
        let added = [&texts[..], &[CLASS], &class_name, &[SIGNATURE], &name, &types].concat();
        bytes[COUNT_OF_CONSTANTS..][..2].copy_from_slice(&count.to_be_bytes());
        bytes[at..][..4].copy_from_slice(&[class, signature].concat());
        bytes.splice(self.end_of_constants..self.end_of_constants, added);
        Some(bytes)
    }
}
