use crate::{Conflict, InvalidRequest, Request};

/// Why there is no [`Solution`](crate::Solution).
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request is sound, and no set of providers satisfies it.
    #[error("{0}")]
    Conflict(Box<Conflict>),
    /// The request cannot be answered as it stands.
    #[error(transparent)]
    Invalid(#[from] InvalidRequest),
    /// The request was [cancelled](crate::Request::with_cancellation) before it had an answer.
    #[error("the request was cancelled")]
    Cancelled,
    /// The search for an upgrade route reached its limit. A route may exist or not.
    #[error("the search for a route gave up, so it is not known whether there is one")]
    SearchLimit,
}

impl Error {
    /// `answer`, unless the work on `request` was cut short.
    pub(crate) fn unless_cancelled<T>(request: &Request, answer: Result<T, Self>) -> Result<T, Self> {
        if request.was_cancelled() { Err(Self::Cancelled) } else { answer }
    }
}
