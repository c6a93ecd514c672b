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
            pub(super) fn section() -> $crate::config::section::Section {
                use $crate::config::form::*;
                let settings = vec![$($crate::config::section::Setting {
                    section: stringify!($section),
                    key: stringify!($key),
                    doc: &[$($doc),+],
                    range: Form::<$type>::range(&$form),
                    read: |config, written| {
                        config.$section.$key = Form::<$type>::read(&$form, written)?;
                        Ok(())
                    },
                    show: |config| Form::<$type>::show(&$form, &config.$section.$key),
                },)+];
                let (name, doc) = (stringify!($section), &[$($about),+]);
                $crate::config::section::Section { name, doc, settings }
            }
        }

        /// By way of each form, which is what hides secrets.
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                use $crate::config::form::*;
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
}

/// It displays as `section.key`.
pub(super) struct Setting {
    pub section: &'static str,
    pub key: &'static str,
    pub doc: &'static [&'static str],
    pub range: Option<String>,
    pub read: fn(&mut Config, &Written) -> Result<(), String>,
    pub show: fn(&Config) -> Option<toml::Value>,
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.section, self.key)
    }
}
