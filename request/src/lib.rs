//! A request as people write it: as options, in a request file, and in a lock file.
//!
//! The flags, the keys of a file, the parameters over HTTP and the printed fixes all come from one table of options.

mod lock;
mod options;
mod request_file;

pub use lock::Lock;
pub use options::{Arity, OptionError, RequestOption, Topic, options, request_keys, with_option};
pub use request_file::RequestFile;
