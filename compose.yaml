services:
  delvebot:
    build: .
    restart: unless-stopped
    # Named one by one: a path from .env would point outside the volume.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in .env}
      DISCORD_GUILD_ID: ${DISCORD_GUILD_ID:-}
      DELVEBOT_NONCOMMERCIAL: ${DELVEBOT_NONCOMMERCIAL:-false}
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      options:
        max-size: 10m

volumes:
  data:
