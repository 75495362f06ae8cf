//! Password hashing with Argon2id.

use argon2::password_hash::{Error, PasswordHasher as _, PasswordVerifier, phc};
use argon2::{Argon2, Params};
use tapete_application::ports::{HashingFailed, PasswordHash, PasswordHasher};
use tapete_protocol::Password;
use unicode_normalization::UnicodeNormalization;

/// With one pass, this is one of the settings that OWASP ranks as equally strong.
const MEMORY_KIB: u32 = 46 * 1024;

pub struct Argon2Hasher;

impl PasswordHasher for Argon2Hasher {
    fn hash(&self, password: &Password) -> Result<PasswordHash, HashingFailed> {
        let argon2 = Argon2::from(Params::new(MEMORY_KIB, 1, 1, None).map_err(failed)?);
        Ok(PasswordHash(argon2.hash_password(&bytes_of(password)).map_err(failed)?.to_string()))
    }

    /// By the costs that the hash names, so they can be raised without locking anyone out.
    fn verify(&self, password: &Password, hash: &PasswordHash) -> Result<bool, HashingFailed> {
        let hash = phc::PasswordHash::new(&hash.0).map_err(failed)?;
        match Argon2::default().verify_password(&bytes_of(password), &hash) {
            Err(Error::PasswordInvalid) => Ok(false),
            outcome => outcome.map(|()| true).map_err(failed),
        }
    }
}

/// One keyboard sends `ñ` as one character, and another as two.
fn bytes_of(password: &Password) -> Vec<u8> {
    password.expose().nfc().collect::<String>().into_bytes()
}

fn failed(error: impl ToString) -> HashingFailed {
    HashingFailed(error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_is_salted_argon2id_and_fits_its_password_however_it_is_composed() {
        let typed = |text: &str| Password::new(text.to_owned());
        let [hash, again] = [(); 2].map(|()| Argon2Hasher.hash(&typed("contrase\u{f1}a")).unwrap());
        assert!(hash.0.starts_with("$argon2id$v=19$m=47104,t=1,p=1$") && hash != again);
        assert!(Argon2Hasher.verify(&typed("contrasen\u{303}a"), &hash).unwrap());
        assert!(!Argon2Hasher.verify(&typed("contrasena"), &hash).unwrap());
        assert!(Argon2Hasher.verify(&typed(""), &PasswordHash("damaged".into())).is_err());
    }
}
