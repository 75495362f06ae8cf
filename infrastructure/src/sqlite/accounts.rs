use async_trait::async_trait;
use rusqlite::{Connection, Params};
use tapete_application::ports::{
    AccountStore, Bearer, Departure, Keys, KeysSaved, PasswordHash, Profile, StoreResult, StoredToken,
    TokenHash,
};
use tapete_domain::PlayerId;
use tapete_protocol::Login;

use super::{SqliteStore, execute, fold_log};
use crate::codec::{self, encode, parse};

impl SqliteStore {
    async fn profiles_where(
        &self,
        condition: &str,
        params: impl Params + Send + 'static,
    ) -> StoreResult<Vec<Profile>> {
        let sql = format!(
            "SELECT id, name, CAST(program AS TEXT), standing, ifnull(login, ''), ifnull(password_hash, ''),
                    CAST(created_at AS TEXT)
             FROM players WHERE standing <> 'deleted' AND {condition}"
        );
        let profile = |[id, name, program, standing, login, password, created_at]: [String; 7]| {
            let player = codec::player(&id, &name, program == "1")?;
            codec::profile(player, &standing, &login, &password, parse(&created_at)?)
        };
        self.read_texts(sql, params, profile).await
    }
}

fn json_list(tokens: &[TokenHash]) -> StoreResult<String> {
    encode(&tokens.iter().map(ToString::to_string).collect::<Vec<_>>())
}

#[async_trait]
impl AccountStore for SqliteStore {
    async fn bearers(&self, tokens: &[TokenHash]) -> StoreResult<Vec<Bearer>> {
        let sql = "SELECT hash, kind, id, players.name, CAST(program AS TEXT), standing
                   FROM tokens JOIN players ON id = player_id
                   WHERE hash IN (SELECT value FROM json_each(?)) AND standing <> 'deleted'";
        let bearer = |[hash, kind, id, name, program, standing]: [String; 6]| {
            codec::bearer(&hash, &kind, codec::player(&id, &name, program == "1")?, &standing)
        };
        self.read_texts(sql, [json_list(tokens)?], bearer).await
    }

    async fn add_token(&self, player: PlayerId, token: &StoredToken) -> StoreResult<()> {
        let StoredToken { hash, kind, name, created_at } = token;
        let name = name.as_ref().map(ToString::to_string);
        let row = (hash.to_string(), player.to_string(), kind.as_str(), name, created_at.unix_ms());
        self.writer
            .write(move |db| execute(db, "INSERT INTO tokens VALUES (?, ?, ?, ?, ?)", row).map(drop))
            .await
    }

    async fn tokens(&self, player: PlayerId) -> StoreResult<Vec<StoredToken>> {
        let sql = "SELECT hash, kind, ifnull(name, ''), CAST(created_at AS TEXT) FROM tokens
                   WHERE player_id = ? ORDER BY created_at, hash";
        let token = |[hash, kind, name, at]: [String; 4]| codec::token(&hash, &kind, &name, parse(&at)?);
        self.read_texts(sql, [player.to_string()], token).await
    }

    async fn remove_tokens(&self, tokens: &[TokenHash]) -> StoreResult<()> {
        let (sql, list) =
            ("DELETE FROM tokens WHERE hash IN (SELECT value FROM json_each(?))", json_list(tokens)?);
        self.writer.write(move |db| execute(db, sql, [list]).map(drop)).await
    }

    async fn profile(&self, player: PlayerId) -> StoreResult<Option<Profile>> {
        Ok(self.profiles_where("id = ?", [player.to_string()]).await?.pop())
    }

    async fn profile_with_login(&self, login: &Login) -> StoreResult<Option<Profile>> {
        Ok(self.profiles_where("login = ?", [login.to_string()]).await?.pop())
    }

    async fn profiles_after(&self, player: Option<PlayerId>, limit: usize) -> StoreResult<Vec<Profile>> {
        let after = player.map(|player| player.to_string()).unwrap_or_default();
        self.profiles_where("id > ? ORDER BY id LIMIT ?", (after, limit as i64)).await
    }

    async fn save_keys(
        &self,
        player: PlayerId,
        keys: &Keys,
        replacing: Option<&PasswordHash>,
    ) -> StoreResult<KeysSaved> {
        let (id, login, password) = (player.to_string(), keys.login.to_string(), keys.password.0.clone());
        let replacing = replacing.map(|old| old.0.clone());
        let save = move |db: &Connection| {
            if db
                .prepare_cached("SELECT 1 FROM players WHERE login = ? AND id <> ?")?
                .exists((&login, &id))?
            {
                return Ok(KeysSaved::LoginTaken);
            }
            let sql = "UPDATE players SET login = ?, password_hash = ?
                       WHERE id = ? AND password_hash IS ? AND standing <> 'deleted'";
            let changed = execute(db, sql, (login, password, id, replacing))?;
            Ok(if changed > 0 { KeysSaved::Yes } else { KeysSaved::Outdated })
        };
        self.writer.write(save).await
    }

    async fn set_banned(&self, player: PlayerId, banned: bool) -> StoreResult<()> {
        let sql = "UPDATE players SET standing = ?, unsettled = ? WHERE id = ? AND standing <> 'deleted'";
        let params = (if banned { "banned" } else { "active" }, banned, player.to_string());
        self.writer.write(move |db| execute(db, sql, params).map(drop)).await
    }

    async fn delete_player(&self, player: PlayerId) -> StoreResult<()> {
        let steps = [
            "UPDATE players SET name = '', login = NULL, password_hash = NULL, standing = 'deleted',
                                unsettled = TRUE WHERE id = ?",
            "DELETE FROM tokens WHERE player_id = ?",
        ];
        let id = player.to_string();
        self.writer.write(move |db| steps.iter().try_for_each(|sql| execute(db, sql, [&id]).map(drop))).await
    }

    async fn unsettled_players(&self) -> StoreResult<Vec<Departure>> {
        let sql = "SELECT id, standing FROM players WHERE unsettled";
        self.read_texts(sql, [], |[id, standing]| codec::departure(&id, &standing)).await
    }

    async fn settle_player(&self, Departure { player, deleted }: Departure) -> StoreResult<()> {
        let sql = "UPDATE players SET unsettled = FALSE WHERE id = ? AND (standing = 'deleted') = ?";
        self.writer.write(move |db| execute(db, sql, (player.to_string(), deleted)).map(drop)).await
    }

    /// `secure_delete` has zeroed the rows, but the write-ahead log still holds the pages as they were.
    async fn scrub(&self) -> StoreResult<bool> {
        self.read(fold_log).await
    }
}
