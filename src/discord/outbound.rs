//! Turns a reply into Discord's shapes.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateAutocompleteResponse, CreateButton,
    CreateEmbed, CreateEmbedAuthor, CreateEmbedFooter, CreateInputText, CreateInteractionResponse,
    CreateInteractionResponseMessage, CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    InputTextStyle, UserId,
};

use crate::app::Suggestion;
use crate::view::{Attachment, Button, ControlRow, Embed, Form, Reply, Style, Tone};

/// An edit or a follow-up, which may carry a file.
pub(super) struct Late {
    pub message: CreateInteractionResponseMessage,
    pub file: Option<(String, Vec<u8>)>,
}

/// A change to a posted message. What is `None` stays as it is, which serenity's builder cannot say of files.
#[derive(Default, Serialize)]
pub(super) struct Edit {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<Vec<CreateEmbed>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    components: Option<Vec<CreateActionRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<[(); 0]>,
    allowed_mentions: CreateAllowedMentions,
}

impl Edit {
    /// Leaves nothing of what was there.
    pub(super) fn whole(reply: &Reply) -> Self {
        Self {
            embeds: Some(embeds(reply.embeds.clone())),
            components: Some(rows(reply.rows.clone())),
            attachments: Some([]),
            ..Self::no_content()
        }
    }

    /// Takes the controls off, and every embed but the story if there is one.
    pub(super) fn tidy(story: Option<Vec<Embed>>, content: String) -> Self {
        Self { content: Some(content), embeds: story.map(embeds), components: Some(Vec::new()), ..Self::default() }
    }

    pub(super) fn no_content() -> Self {
        Self { content: Some(String::new()), ..Self::default() }
    }

    pub(super) fn as_response(&self) -> impl Serialize + Sync {
        #[derive(Serialize)]
        struct Update<'a> {
            r#type: u8,
            data: &'a Edit,
        }
        Update { r#type: 7, data: self }
    }
}

/// A new message.
pub(super) fn response(reply: Reply) -> CreateInteractionResponse {
    let private = reply.private;
    CreateInteractionResponse::Message(if private { message(reply).ephemeral(true) } else { message(reply) })
}

/// Answers a press and shows nothing yet.
pub(super) fn acknowledgement() -> CreateInteractionResponse {
    CreateInteractionResponse::Acknowledge
}

pub(super) fn follow_up(reply: Reply) -> Late {
    let (private, Late { message, file }) = (reply.private, late(reply));
    Late { message: if private { message.ephemeral(true) } else { message }, file }
}

pub(super) fn late(mut reply: Reply) -> Late {
    let file = reply.file.as_mut().map(|file| (file.name.clone(), std::mem::take(&mut file.bytes)));
    Late { message: message(reply), file }
}

pub(super) fn deferral(private: bool) -> CreateInteractionResponse {
    CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new().ephemeral(private))
}

pub(super) fn suggestions(suggestions: &[Suggestion]) -> CreateInteractionResponse {
    let add =
        |choices: CreateAutocompleteResponse, next: &Suggestion| choices.add_string_choice(&*next.label, &*next.value);
    CreateInteractionResponse::Autocomplete(suggestions.iter().fold(CreateAutocompleteResponse::new(), add))
}

/// Nobody is pinged but those whom the reply lists.
fn message(reply: Reply) -> CreateInteractionResponseMessage {
    // Players at the terminal have small ids, and are nobody on Discord.
    let pinged: Vec<UserId> =
        reply.pings.iter().filter(|player| !player.is_local()).map(|player| UserId::new(player.0)).collect();
    let mentions: Vec<String> = pinged.iter().take(80).map(|user| format!("<@{user}>")).collect();
    let mut embeds = embeds(reply.embeds);
    let mut attachments = Vec::new();
    if let Some(Attachment { name, alt_text, .. }) = reply.file {
        let shown = embeds.pop_if(|_| alt_text.is_some()).map(|last| last.attachment(&name));
        embeds.extend(shown);
        attachments.push(alt_text.into_iter().fold(CreateAttachment::bytes([], name), CreateAttachment::description));
    }
    let message = CreateInteractionResponseMessage::new()
        .files(attachments)
        .allowed_mentions(CreateAllowedMentions::new().users(pinged))
        .embeds(embeds)
        .components(rows(reply.rows));
    if mentions.is_empty() { message } else { message.content(mentions.join(" ")) }
}

/// Discord refuses an empty embed.
fn embeds(embeds: Vec<Embed>) -> Vec<CreateEmbed> {
    embeds.into_iter().filter(|embed| !embed.is_empty()).map(embed).collect()
}

fn embed(embed: Embed) -> CreateEmbed {
    let mut built =
        CreateEmbed::new().fields(embed.fields.into_iter().map(|field| (field.name, field.value, field.inline)));
    if !embed.author.is_empty() {
        built = built.author(CreateEmbedAuthor::new(embed.author));
    }
    if !embed.title.is_empty() {
        built = built.title(embed.title);
    }
    if !embed.description.is_empty() {
        built = built.description(embed.description);
    }
    if !embed.footer.is_empty() {
        built = built.footer(CreateEmbedFooter::new(embed.footer));
    }
    embed.tone.map(colour).into_iter().fold(built, CreateEmbed::colour)
}

/// A posted status is known again by its colour, so that one must never change or be shared.
pub(super) fn colour(tone: Tone) -> u32 {
    match tone {
        Tone::Good => 0x3f_a66b,
        Tone::Mixed => 0xd9_a441,
        Tone::Bad => 0xc8_4b4b,
        Tone::Site | Tone::Question => 0x5b_7c99,
        Tone::Status => 0x4e_5a66,
        Tone::Refusal => 0x8a_8a8a,
    }
}

fn rows(rows: Vec<ControlRow>) -> Vec<CreateActionRow> {
    rows.into_iter().enumerate().map(|(index, controls)| row(index, controls)).collect()
}

fn row(index: usize, row: ControlRow) -> CreateActionRow {
    match row {
        ControlRow::Buttons(buttons) => CreateActionRow::Buttons(buttons.into_iter().map(button).collect()),
        ControlRow::Select(select) => {
            let options =
                select.entries.into_iter().map(|entry| CreateSelectMenuOption::new(entry.label, entry.id)).collect();
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(format!("menu-{index}"), CreateSelectMenuKind::String { options })
                    .placeholder(select.prompt),
            )
        }
    }
}

fn button(button: Button) -> CreateButton {
    CreateButton::new(button.id).label(button.label).style(match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Choice => ButtonStyle::Success,
        Style::Quiet => ButtonStyle::Secondary,
        Style::Destructive => ButtonStyle::Danger,
    })
}

pub(super) fn modal(form: Form) -> CreateInteractionResponse {
    let inputs = form.fields.into_iter().map(|input| {
        let text = CreateInputText::new(
            if input.long { InputTextStyle::Paragraph } else { InputTextStyle::Short },
            input.label,
            input.option,
        )
        .placeholder(input.hint)
        .required(input.required);
        CreateActionRow::InputText(input.value.into_iter().fold(text, CreateInputText::value))
    });
    CreateInteractionResponse::Modal(CreateModal::new(form.id, form.title).components(inputs.collect()))
}
