//! A request as the options that flags, request files, lock files and the HTTP API share.

mod table;
mod value;

pub use table::{Arity, RequestOption, Topic, options, request_keys, with_option};
pub use value::OptionError;
pub(crate) use value::deny;
