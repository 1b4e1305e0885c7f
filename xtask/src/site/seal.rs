//! Names a build by its content, and tells the page, the workers and the service worker.

use super::files::Files;

/// Stands for the build id in paths and in text files until it is known.
pub const BUILD: &str = "{{build}}";
const FILE_LIST: &str = "{{files}}";
const SERVICE_WORKER: &str = "sw.js";
const ID_LENGTH: usize = 12;

pub fn seal(draft: Files) -> Files {
    let id = &sha256(listing(&draft).as_bytes())[..ID_LENGTH];
    let mut site: Files = draft
        .into_iter()
        .map(|(path, bytes)| (path.replace(BUILD, id), substitute(bytes, BUILD, id)))
        .collect();
    if let Some(script) = site.remove(SERVICE_WORKER) {
        let script = substitute(script, FILE_LIST, &listing(&site));
        site.insert(SERVICE_WORKER.into(), script);
    }
    site
}

/// A JSON object of each path and the hash of its content.
fn listing(files: &Files) -> String {
    let entry = |(path, bytes): (&String, &Vec<u8>)| format!(r#""{path}":"{}""#, sha256(bytes));
    let entries: Vec<_> = files.iter().map(entry).collect();
    format!("{{{}}}", entries.join(","))
}

/// Replaces `from` in text, and leaves a binary file as it is.
fn substitute(bytes: Vec<u8>, from: &str, to: &str) -> Vec<u8> {
    match String::from_utf8(bytes) {
        Ok(text) => text.replace(from, to).into_bytes(),
        Err(binary) => binary.into_bytes(),
    }
}

fn sha256(bytes: &[u8]) -> String {
    let digest = hmac_sha256::Hash::hash(bytes);
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(net: &[u8]) -> Files {
        seal(Files::from([
            ("index.html".into(), BUILD.into()),
            (format!("app/{BUILD}/net.bin"), net.into()),
            (SERVICE_WORKER.into(), FILE_LIST.into()),
        ]))
    }

    #[test]
    fn the_id_follows_the_content() {
        assert_eq!(site(&[255, 1]), site(&[255, 1]));
        assert_ne!(site(&[255, 1])["index.html"], site(&[255, 2])["index.html"]);
    }

    #[test]
    fn the_service_worker_lists_every_other_file_by_its_final_content() {
        let site = site(&[255]);
        let id = str::from_utf8(&site["index.html"]).unwrap();
        let (net, page) = (sha256(&[255]), sha256(id.as_bytes()));
        let expected = format!(r#"{{"app/{id}/net.bin":"{net}","index.html":"{page}"}}"#);
        assert_eq!(str::from_utf8(&site[SERVICE_WORKER]).unwrap(), expected);
    }
}
