//! Turns a reply into Discord's shapes.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateAutocompleteResponse, CreateButton,
    CreateEmbed, CreateEmbedAuthor, CreateEmbedFooter, CreateInputText, CreateInteractionResponse,
    CreateInteractionResponseMessage, CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    InputTextStyle, UserId,
};

use crate::app::Suggestion;
use crate::view::{Attachment, Button, ControlRow, Embed, Form, Placement, Reply, Style, Tone};

/// An edit or a follow-up, which may carry a file.
pub(super) struct Late {
    pub message: CreateInteractionResponseMessage,
    pub file: Option<(String, Vec<u8>)>,
}

pub(super) fn response(reply: Reply) -> CreateInteractionResponse {
    match (reply.placement == Placement::Instead, reply.private) {
        (true, _) => CreateInteractionResponse::UpdateMessage(message(reply)),
        (false, true) => CreateInteractionResponse::Message(message(reply).ephemeral(true)),
        (false, false) => CreateInteractionResponse::Message(message(reply)),
    }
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
    let mut embeds: Vec<CreateEmbed> = reply.embeds.into_iter().map(embed).collect();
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
        .components(reply.rows.into_iter().enumerate().map(|(index, controls)| row(index, controls)).collect());
    if mentions.is_empty() { message } else { message.content(mentions.join(" ")) }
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
    match embed.tone {
        Some(Tone::Good) => built.colour(0x3f_a66b),
        Some(Tone::Mixed) => built.colour(0xd9_a441),
        Some(Tone::Bad) => built.colour(0xc8_4b4b),
        Some(Tone::Site | Tone::Question) => built.colour(0x5b_7c99),
        Some(Tone::Status) => built.colour(0x4e_5a66),
        Some(Tone::Refusal) => built.colour(0x8a_8a8a),
        None => built,
    }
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
        let text = CreateInputText::new(InputTextStyle::Short, input.label, input.option)
            .placeholder(input.hint)
            .required(input.required);
        CreateActionRow::InputText(input.value.into_iter().fold(text, CreateInputText::value))
    });
    CreateInteractionResponse::Modal(CreateModal::new(form.id, form.title).components(inputs.collect()))
}
