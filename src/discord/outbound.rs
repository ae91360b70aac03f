//! Builds the bodies of [interaction responses] from replies.
//!
//! [interaction responses]: https://discord.com/developers/docs/interactions/receiving-and-responding

use serde::Serialize;
use serenity::all::{
    AutocompleteChoice, ButtonStyle, Colour, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateAutocompleteResponse, CreateButton, CreateEmbed, CreateEmbedAuthor, CreateEmbedFooter, CreateInputText,
    CreateInteractionResponse, CreateInteractionResponseMessage, CreateModal, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, EditInteractionResponse, InputTextStyle, MessageFlags,
};

use crate::app::Suggestion;
use crate::rules::Outcome;
use crate::view::{Attachment, Button, ControlRow, Embed, EmbedKind, Form, Reply, Style};

/// As many mentions as fit in a message's content.
const MAX_PINGS: usize = 80;

/// A new message, or an edit, which leaves unchanged any field that it does not set.
pub(super) struct Message<'a> {
    pub body: EditInteractionResponse,
    /// Sent as a part of its own, beside the JSON.
    pub file: Option<&'a Attachment>,
}

/// An initial response that carries a message. serenity's `CreateInteractionResponse` always lists the attachments, and
/// so would remove an updated message's files (see the test below).
#[derive(Serialize)]
struct MessageCallback<'a> {
    r#type: u8,
    data: &'a EditInteractionResponse,
}

impl<'a> Message<'a> {
    pub(super) fn new(reply: &'a Reply) -> Self {
        let Self { body, file } = Self::after_deferral(reply);
        Self { body: if reply.private { body.flags(MessageFlags::EPHEMERAL) } else { body }, file }
    }

    /// Sets no flags, because the deferral has already fixed who sees the message.
    pub(super) fn after_deferral(reply: &'a Reply) -> Self {
        // Players at the terminal have no Discord account to ping.
        let pings = reply.pings.iter().filter(|player| !player.is_local()).take(MAX_PINGS).map(|player| player.0);
        let mentions: Vec<String> = pings.clone().map(|user| format!("<@{user}>")).collect();
        let mut body = EditInteractionResponse::new().allowed_mentions(CreateAllowedMentions::new().users(pings));
        if !mentions.is_empty() {
            body = body.content(mentions.join(" "));
        }
        let mut embeds = embeds(&reply.embeds);
        if let Some(file) = &reply.file {
            let mut attachment = CreateAttachment::bytes([], &file.name);
            attachment.description.clone_from(&file.alt_text);
            body = body.new_attachment(attachment);
            // Only pictures have alt text.
            if let Some(last) = embeds.pop_if(|_| file.alt_text.is_some()) {
                embeds.push(last.attachment(&file.name));
            }
        }
        Self { body: body.embeds(embeds).components(action_rows(&reply.rows)), file: reply.file.as_ref() }
    }

    /// An edit that replaces the content, embeds, components and files.
    pub(super) fn replacement(shown: &[Embed], rows: &[ControlRow]) -> Self {
        Self::build(|body| body.content("").embeds(embeds(shown)).components(action_rows(rows)).clear_attachments())
    }

    /// An edit that removes the components, and replaces the embeds with `kept` if that is given.
    pub(super) fn without_components(kept: Option<&[Embed]>, content: String) -> Self {
        Self::build(|body| {
            let body = body.content(content).components(Vec::new());
            if let Some(kept) = kept { body.embeds(embeds(kept)) } else { body }
        })
    }

    /// An edit that changes only the components.
    pub(super) fn components(rows: &[ControlRow]) -> Self {
        Self::build(|body| body.components(action_rows(rows)))
    }

    /// An edit that only removes the text above the embeds.
    pub(super) fn without_content() -> Self {
        Self::build(|body| body.content(""))
    }

    pub(super) fn ephemeral_text(content: String) -> Self {
        Self::build(|body| body.content(content).flags(MessageFlags::EPHEMERAL))
    }

    /// Mentions ping by default, so every message and edit turns them off.
    fn build(fill: impl FnOnce(EditInteractionResponse) -> EditInteractionResponse) -> Self {
        Self { body: fill(EditInteractionResponse::new().allowed_mentions(CreateAllowedMentions::new())), file: None }
    }

    /// The initial response that posts this message: `CHANNEL_MESSAGE_WITH_SOURCE`.
    pub(super) fn as_response(&self) -> impl Serialize + Sync {
        MessageCallback { r#type: 4, data: &self.body }
    }

    /// The initial response that edits the pressed message: `UPDATE_MESSAGE`.
    pub(super) fn as_update(&self) -> impl Serialize + Sync {
        MessageCallback { r#type: 7, data: &self.body }
    }
}

pub(super) fn deferral(ephemeral: bool) -> CreateInteractionResponse {
    CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new().ephemeral(ephemeral))
}

pub(super) fn autocomplete(suggestions: Vec<Suggestion>) -> CreateInteractionResponse {
    let choices = suggestions.into_iter().map(|next| AutocompleteChoice::new(&*next.label, &*next.value)).collect();
    CreateInteractionResponse::Autocomplete(CreateAutocompleteResponse::new().set_choices(choices))
}

/// Inputs go in action rows, because serenity drops what is submitted in a label component.
pub(super) fn modal(form: &Form) -> CreateInteractionResponse {
    let rows = form.fields.iter().map(|field| {
        let style = if field.long { InputTextStyle::Paragraph } else { InputTextStyle::Short };
        let input = CreateInputText::new(style, &field.label, field.option)
            .placeholder(&field.hint)
            .required(field.required)
            .max_length(field.max_length.try_into().unwrap_or(u16::MAX));
        CreateActionRow::InputText(if let Some(value) = &field.value { input.value(value) } else { input })
    });
    CreateInteractionResponse::Modal(CreateModal::new(&form.id, &form.title).components(rows.collect()))
}

/// Leaves out empty embeds, which Discord refuses.
fn embeds(embeds: &[Embed]) -> Vec<CreateEmbed> {
    embeds.iter().filter(|embed| !embed.is_empty()).map(embed).collect()
}

fn embed(embed: &Embed) -> CreateEmbed {
    let mut built =
        CreateEmbed::new().fields(embed.fields.iter().map(|field| (&field.name, &field.value, field.inline)));
    if !embed.author.is_empty() {
        built = built.author(CreateEmbedAuthor::new(&embed.author));
    }
    if !embed.title.is_empty() {
        built = built.title(&embed.title);
    }
    if !embed.description.is_empty() {
        built = built.description(&embed.description);
    }
    if !embed.footer.is_empty() {
        built = built.footer(CreateEmbedFooter::new(&embed.footer));
    }
    if let Some(kind) = embed.kind { built.colour(colour(kind)) } else { built }
}

/// A posted status embed is recognised by its colour, so that colour must never change or be used for another kind.
pub(super) fn colour(kind: EmbedKind) -> Colour {
    Colour(match kind {
        EmbedKind::Outcome(Outcome::Strong) => 0x3f_a66b,
        EmbedKind::Outcome(Outcome::Weak) => 0xd9_a441,
        EmbedKind::Outcome(Outcome::Miss) => 0xc8_4b4b,
        EmbedKind::Site | EmbedKind::Question => 0x5b_7c99,
        EmbedKind::Status => 0x4e_5a66,
        EmbedKind::Refusal => 0x8a_8a8a,
    })
}

fn action_rows(rows: &[ControlRow]) -> Vec<CreateActionRow> {
    let action_row = |(index, row): (usize, &ControlRow)| match row {
        ControlRow::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        ControlRow::Select(select) => {
            let kind = CreateSelectMenuKind::String { options: select.entries.iter().map(select_option).collect() };
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(format!("menu-{index}"), kind).placeholder(&select.prompt),
            )
        }
    };
    rows.iter().enumerate().map(action_row).collect()
}

fn select_option(entry: &Button) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(&entry.label, &entry.id);
    if let Some(hint) = entry.hint.as_deref() { option.description(hint) } else { option }
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(&button.id).label(&button.label).style(button_style(button.style))
}

pub(super) fn button_style(style: Style) -> ButtonStyle {
    match style {
        Style::Main => ButtonStyle::Primary,
        Style::Quiet => ButtonStyle::Secondary,
        Style::Choice => ButtonStyle::Success,
        Style::Destructive => ButtonStyle::Danger,
    }
}

#[test]
fn an_update_keeps_the_files_that_serenitys_would_remove() {
    use serde_json::json;
    let serenitys = CreateInteractionResponse::UpdateMessage(CreateInteractionResponseMessage::new());
    assert_eq!(json!(serenitys)["data"]["attachments"], json!([]));
    assert_eq!(json!(Message::components(&[]).as_update())["data"].get("attachments"), None);
}
