use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, create_exception};

create_exception!(
    fivefold,
    Error,
    PyValueError,
    "Fivefold refused a request, and changed nothing."
);
create_exception!(fivefold, IllegalMoveError, Error, "The rules do not allow this move.");

pub fn refused(cause: impl ToString) -> PyErr {
    Error::new_err(cause.to_string())
}
