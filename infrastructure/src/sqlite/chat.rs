use std::ops::RangeInclusive;

use async_trait::async_trait;
use tapete_application::ports::{ChatStore, NumberedSaying, Saying, StoreResult, readable};
use tapete_domain::{MatchId, PlayerId, Timestamp};

use super::{SqliteStore, execute, texts};
use crate::codec::{encode, parse};

fn message([number, speaker, text, sent_at]: [String; 4]) -> StoreResult<NumberedSaying> {
    let sent_at = Timestamp::from_unix_ms(parse(&sent_at)?);
    Ok(NumberedSaying {
        number: parse(&number)?,
        saying: Saying { speaker: parse(&speaker)?, text, sent_at },
    })
}

#[async_trait]
impl ChatStore for SqliteStore {
    async fn add_message(&self, id: MatchId, draft: u64, saying: Saying) -> StoreResult<NumberedSaying> {
        let Saying { speaker, text, sent_at } = saying;
        let params = (id.to_string(), draft.to_string(), speaker.to_string(), text, sent_at.unix_ms());
        // The update changes nothing; it is there so that a standing message is returned.
        let sql = "INSERT INTO chat
                   VALUES (?1, (SELECT ifnull(max(number), 0) + 1 FROM chat WHERE match_id = ?1), ?2, ?3, ?4, ?5)
                   ON CONFLICT (match_id, draft) DO UPDATE SET draft = draft
                   RETURNING CAST(number AS TEXT), ?3, ?4, CAST(sent_at AS TEXT)";
        message(self.writer.write(move |db| db.prepare_cached(sql)?.query_one(params, texts)).await?)
    }

    async fn messages(
        &self,
        id: MatchId,
        numbers: RangeInclusive<u32>,
        except: &[PlayerId],
        limit: usize,
    ) -> StoreResult<Vec<NumberedSaying>> {
        let sql = "SELECT CAST(number AS TEXT), player_id, text, CAST(sent_at AS TEXT) FROM chat
                   WHERE match_id = ? AND number BETWEEN ? AND ? AND text IS NOT NULL
                   AND player_id NOT IN (SELECT value FROM json_each(?)) ORDER BY number DESC LIMIT ?";
        let params = (id.to_string(), *numbers.start(), *numbers.end(), encode(except)?, limit as i64);
        Ok(readable(self.read_texts(sql, params, |row| Ok(message(row))).await?))
    }

    async fn delete_chats(&self, ids: &[MatchId]) -> StoreResult<()> {
        let (sql, ids) =
            ("DELETE FROM chat WHERE match_id IN (SELECT value FROM json_each(?))", encode(ids)?);
        self.writer.write(move |db| execute(db, sql, [ids]).map(drop)).await
    }

    async fn erase_chat(&self, player: PlayerId) -> StoreResult<()> {
        let sql = "UPDATE chat SET player_id = NULL, text = NULL WHERE player_id = ?";
        self.writer.write(move |db| execute(db, sql, [player.to_string()]).map(drop)).await
    }

    async fn erase_message(&self, id: MatchId, number: u32) -> StoreResult<()> {
        let sql = "UPDATE chat SET player_id = NULL, text = NULL WHERE match_id = ? AND number = ?";
        self.writer.write(move |db| execute(db, sql, (id.to_string(), number)).map(drop)).await
    }
}
