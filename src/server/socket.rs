//! The messages of `fivefold json` over a WebSocket. Each page has an engine, which ends with it.

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{FromRequest, Request};
use axum::response::{IntoResponse, Response};
use tokio::sync::mpsc::{self, Receiver, UnboundedSender};

use crate::engine::Options;
use crate::messages::Service;

pub(super) async fn accept(request: Request, options: Options) -> Response {
    match WebSocketUpgrade::from_request(request, &()).await {
        Ok(upgrade) => upgrade
            .max_message_size(Service::longest_request())
            .on_upgrade(|socket| relay(socket, options)),
        Err(rejection) => rejection.into_response(),
    }
}

async fn relay(mut socket: WebSocket, options: Options) {
    let (requests, waiting) = mpsc::channel(1);
    let (answered, mut replies) = mpsc::unbounded_channel();
    tokio::task::spawn_blocking(move || answer(&options, waiting, answered));
    loop {
        let is_open = tokio::select! {
            message = socket.recv() => match message {
                Some(Ok(Message::Text(request))) => requests.send(request.to_string()).await.is_ok(),
                Some(Ok(_)) => true,
                Some(Err(_)) | None => false,
            },
            reply = replies.recv() => match reply {
                Some(reply) => socket.send(Message::text(reply)).await.is_ok(),
                None => false,
            },
        };
        if !is_open {
            return;
        }
    }
}

/// One search runs at a time, on all the threads that `options` allows.
fn answer(options: &Options, mut requests: Receiver<String>, replies: UnboundedSender<String>) {
    let sender = replies.clone();
    let send = move |reply: &str| drop(sender.send(reply.to_owned()));
    match Service::new(options, 1, send) {
        Ok(mut service) => {
            while let Some(request) = requests.blocking_recv() {
                service.submit(&request);
            }
        }
        Err(error) => {
            let failure = serde_json::json!({"id": null, "error": error.to_string()});
            let _ = replies.send(failure.to_string());
        }
    }
}
