//! A static server for this machine only.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use crate::site::files::Files;
use crate::size::gzip;

/// Saved games belong to an address, so the port stays the same whenever it is free.
const USUAL_PORT: u16 = 8080;

struct Content<'a> {
    plain: &'a [u8],
    gzipped: Vec<u8>,
}

pub fn serve(site: &Files, port: Option<u16>) -> Result<()> {
    let mut contents = BTreeMap::new();
    for (path, plain) in site {
        let gzipped = gzip(plain)?;
        contents.insert(path.as_str(), Content { plain, gzipped });
    }
    let server = match port {
        Some(port) => listen(port)?,
        None => listen(USUAL_PORT).or_else(|error| {
            eprintln!("{error}; taking another port");
            listen(0)
        })?,
    };
    println!(
        "Dame is at http://{}/ (Ctrl+C stops the server)",
        server.server_addr()
    );
    for request in server.incoming_requests() {
        let response = answer(&request, &contents);
        // A browser may hang up at any time, and a slow one must not hold up the others.
        std::thread::spawn(move || request.respond(response));
    }
    Ok(())
}

fn listen(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))
}

fn answer(request: &Request, contents: &BTreeMap<&str, Content>) -> tiny_http::ResponseBox {
    let path = file_for(request.url());
    let Some(content) = contents.get(path) else {
        return Response::from_string("Not found")
            .with_status_code(404)
            .boxed();
    };
    let takes_gzip = |header: &Header| {
        header.field.equiv("accept-encoding") && header.value.as_str().contains("gzip")
    };
    let response = if request.headers().iter().any(takes_gzip) {
        Response::from_data(content.gzipped.as_slice())
            .with_header(header("Content-Encoding", "gzip"))
    } else {
        Response::from_data(content.plain)
    };
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    response
        .with_header(header("Content-Type", kind.as_ref()))
        .with_header(header("Cache-Control", "no-cache"))
        .boxed()
}

fn file_for(url: &str) -> &str {
    let path = url.split_once('?').map_or(url, |(path, _)| path);
    match path.trim_start_matches('/') {
        "" => "index.html",
        path => path,
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

#[cfg(test)]
mod tests {
    use super::file_for;

    #[test]
    fn addresses_name_files() {
        assert_eq!(file_for("/"), "index.html");
        assert_eq!(file_for("/?from=home"), "index.html");
        assert_eq!(file_for("/app/1/dame.js?v=2"), "app/1/dame.js");
    }
}
