//! JSON-RPC messages, as they pass between the server and its host.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A request has a method and an id, a notification only a method, and a reply only an id.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Message {
    #[serde(skip_serializing_if = "Value::is_null")]
    pub id: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
    #[serde(skip_serializing_if = "Value::is_null")]
    pub params: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    pub code: i64,
    pub message: String,
}

pub type Reply<T = Value> = Result<T, Error>;

impl Message {
    pub fn call(method: &str, params: Value) -> Self {
        Self { method: Some(method.to_owned()), params, ..Self::default() }
    }

    pub fn reply(id: Value, reply: Reply) -> Self {
        Self { id, error: reply.as_ref().err().cloned(), result: reply.ok(), ..Self::default() }
    }
}

impl Error {
    pub const INVALID_REQUEST: i64 = -32600;
    pub const UNKNOWN_METHOD: i64 = -32601;
    pub const NOT_INITIALIZED: i64 = -32002;
    pub const FAILED: i64 = -32803;
    pub const CANCELLED: i64 = -32800;

    pub fn new(code: i64, message: impl ToString) -> Self {
        Self { code, message: message.to_string() }
    }

    pub fn invalid_params(cause: impl ToString) -> Self {
        Self::new(-32602, cause)
    }

    pub fn content_modified() -> Self {
        Self::new(-32801, "Content modified")
    }

    pub fn internal() -> Self {
        Self::new(-32603, "boggle-lsp met a fault of its own; its log has the details")
    }
}

pub fn read<'a, T: Deserialize<'a>>(params: &'a Value) -> Reply<T> {
    T::deserialize(params).map_err(Error::invalid_params)
}
