//! How settings are declared. One entry gives a setting its field, default, range, variable and
//! comment in `config/decant.toml`.

use std::fmt;

use super::Config;
use super::form::Written;

/// Declares a section's struct. Each entry is `name: Type = default => form;`, in which the
/// [form](super::form::Form) says what may be written.
macro_rules! section {
    (
        $(#[doc = $about:literal])+
        [$section:ident] $name:ident {
            $($(#[doc = $doc:literal])+ $key:ident: $type:ty = $default:expr => $form:expr;)+
        }
    ) => {
        $(#[doc = $about])+
        #[derive(Clone)]
        pub struct $name {
            $($(#[doc = $doc])+ pub $key: $type,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($key: $default,)+ }
            }
        }

        impl $name {
            pub(super) fn section() -> $crate::section::Section {
                use $crate::form::*;
                use $crate::section::Tables;
                let settings = vec![$($crate::section::Setting {
                    section: stringify!($section),
                    key: stringify!($key),
                    doc: &[$($doc),+],
                    range: Form::<$type>::range(&$form),
                    read: |config, table, written| {
                        let table = Tables::<$name>::table(&mut config.$section, table);
                        table.$key = Form::<$type>::read(&$form, written)?;
                        Ok(())
                    },
                    show: |config, table| {
                        let table = Tables::<$name>::all(&config.$section).get(table)?;
                        Form::<$type>::show(&$form, &table.$key)
                    },
                },)+];
                $crate::section::Section {
                    name: stringify!($section),
                    doc: &[$($about),+],
                    settings,
                    repeats: |config| Tables::<$name>::repeats(&config.$section),
                }
            }
        }

        /// By way of each form, which is what hides secrets.
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                use $crate::form::*;
                f.debug_struct(stringify!($name))
                    $(.field(stringify!($key), &Form::<$type>::show(&$form, &self.$key)))+
                    .finish()
            }
        }
    };
}

pub(super) struct Section {
    pub name: &'static str,
    pub doc: &'static [&'static str],
    pub settings: Vec<Setting>,
    /// How often it is given, if it is one that is written `[[name]]`.
    pub repeats: fn(&Config) -> Option<usize>,
}

/// It displays as `section.key`. Its functions take which of its section's tables is meant.
pub(super) struct Setting {
    pub section: &'static str,
    pub key: &'static str,
    pub doc: &'static [&'static str],
    pub range: Option<String>,
    pub read: fn(&mut Config, usize, &Written) -> Result<(), String>,
    pub show: fn(&Config, usize) -> Option<toml::Value>,
}

/// How [`Config`] holds a section: as one table, or as a list of them.
pub(super) trait Tables<T> {
    fn all(&self) -> &[T];
    fn table(&mut self, index: usize) -> &mut T;
    fn repeats(&self) -> Option<usize>;
}

impl<T> Tables<T> for T {
    fn all(&self) -> &[T] {
        std::slice::from_ref(self)
    }

    fn table(&mut self, _: usize) -> &mut T {
        self
    }

    fn repeats(&self) -> Option<usize> {
        None
    }
}

impl<T: Default> Tables<T> for Vec<T> {
    fn all(&self) -> &[T] {
        self
    }

    fn table(&mut self, index: usize) -> &mut T {
        self.resize_with(self.len().max(index + 1), T::default);
        &mut self[index]
    }

    fn repeats(&self) -> Option<usize> {
        Some(self.len())
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.section, self.key)
    }
}
