//! Only servers that these tests start are ever connected to.

use baize_import::tts::{Downloader, Link, check_host, is_public};
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    time::Duration,
};

const PATIENT: Duration = Duration::from_secs(120);

#[test]
fn only_addresses_of_the_open_internet_are_public() {
    let private = "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.1 \
        172.31.255.255 192.0.0.8 192.168.1.1 198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 ::7f00:1 \
        ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:c0a8:101:: 2001::1 \
        fc00::1 fd12::1 fe80::1 fec0::1 ff02::1";
    let public = "9.1.2.3 100.63.0.1 100.128.0.1 172.15.0.1 172.32.0.1 192.169.0.1 223.1.2.3 \
        ::ffff:9.1.2.3 64:ff9b::901:203 2001:200::1 2a00::1";
    for (addresses, expected) in [(private, false), (public, true)] {
        for address in addresses.split_whitespace() {
            assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
            assert_eq!(check_host(address).is_ok(), expected, "{address}");
        }
    }
    for host in "localhost LOCALHOST. a.localhost nas.local router [::1] 127.1 0x7f.0x1".split(' ')
    {
        assert!(check_host(host).is_err(), "{host}");
    }
    assert!(check_host("pictures.example.org").is_ok());
}

/// Answers each request for a path as it is told to.
fn serve(answer: impl Fn(&str, &mut TcpStream) + Send + 'static) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let path = head.first().and_then(|line| line.split(' ').nth(1));
            answer(path.unwrap_or_default(), &mut stream);
        }
    });
    address
}

fn say(stream: &mut TcpStream, status: &str, rest: &str) {
    let _ = write!(stream, "HTTP/1.1 {status}\r\nConnection: close\r\n{rest}");
}

fn fetch(downloader: &Downloader, link: &str) -> Result<Vec<u8>, String> {
    let fetched = downloader.fetch(&Link::of(link).unwrap(), |_, _| true);
    fetched.map_err(|problem| problem.to_string())
}

fn only(server: SocketAddr, time: Duration) -> Downloader {
    Downloader::limited(move |address| address == server, time)
}

#[test]
fn a_local_server_is_never_reached_by_address_name_or_redirect() {
    let local = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = local.local_addr().unwrap().port();
    let outer = serve(move |_, stream| {
        say(
            stream,
            "302 Found",
            &format!("Location: http://127.0.0.1:{port}/\r\n\r\n"),
        );
    });
    for (downloader, link) in [
        (Downloader::default(), format!("http://127.0.0.1:{port}/")),
        (Downloader::default(), format!("https://localhost:{port}/")),
        (only(outer, PATIENT), format!("http://{outer}/")),
    ] {
        let refusal = fetch(&downloader, &link).unwrap_err();
        assert!(
            refusal.contains("private or local address"),
            "{link}: {refusal}"
        );
    }
    local.set_nonblocking(true).unwrap();
    assert!(local.accept().is_err());
}

#[test]
fn a_download_follows_redirects_reports_progress_and_keeps_to_its_limits() {
    let server = serve(|path, stream| match path {
        "/a%20b.png" => say(stream, "301 Moved", "Location: /file\r\n\r\n"),
        "/file" => say(stream, "200 OK", "Content-Length: 5\r\n\r\nbytes"),
        "/loop" => say(stream, "302 Found", "Location: /loop\r\n\r\n"),
        "/huge" => say(stream, "200 OK", "Content-Length: 90000000\r\n\r\n"),
        "/short" => say(stream, "200 OK", "Content-Length: 9\r\n\r\nbytes"),
        "/endless" => {
            say(stream, "200 OK", "\r\n");
            while stream.write_all(&[0; 1 << 16]).is_ok() {}
        }
        "/silent" => _ = stream.read(&mut [0]),
        _ => say(stream, "404 Not Found", "\r\n"),
    });
    let (downloader, mut heard) = (only(server, PATIENT), Vec::new());
    let link = |path: &str| Link::of(&format!("HTTP://{server}/{path}")).unwrap();
    let fetched = downloader.fetch(&link("a b.png"), |bytes, of| {
        heard.push((bytes, of));
        true
    });
    assert_eq!(
        (fetched.unwrap(), heard.pop()),
        (b"bytes".into(), Some((5, Some(5))))
    );
    let stopped = downloader.fetch(&link("endless"), |bytes, _| bytes == 0);
    assert_eq!(
        stopped.unwrap_err().to_string(),
        "The download was stopped."
    );
    for (path, cause) in [
        ("gone", "The link is dead"),
        ("loop", "too many times"),
        ("huge", "over 80 MB"),
        ("endless", "over 80 MB"),
        ("short", "The download failed"),
    ] {
        let refusal = fetch(&downloader, &format!("http://{server}/{path}")).unwrap_err();
        assert!(refusal.contains(cause), "{path}: {refusal}");
    }
    let hasty = only(server, Duration::from_millis(200));
    assert!(
        fetch(&hasty, &format!("http://{server}/silent"))
            .unwrap_err()
            .contains("took too long")
    );
    assert!(
        fetch(&downloader, "file:///own.png")
            .unwrap_err()
            .contains("not to the web")
    );
}
