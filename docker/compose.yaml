# Herald behind Caddy, which gets and renews the certificate. In this folder:
#   echo DOMAIN=herald.example.org >.env && docker compose up -d --build
name: herald

services:
  herald:
    build: { context: .., dockerfile: docker/Dockerfile }
    restart: unless-stopped
    environment:
      HERALD_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name at which players reach this host}
      HERALD_TRUSTED_PROXIES: &proxy 172.30.80.100
    volumes: ["data:/var/lib/herald"]
    networks:
      default: { ipv4_address: 172.30.80.101 } # so that Caddy calls from its trusted address
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits: { nofile: 65536, core: 0 }
    logging: { driver: local }

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to 172.30.80.101:8080
    depends_on: [herald]
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    networks:
      default: { ipv4_address: *proxy }
    logging: { driver: local }

networks:
  # Without IPv6 of its own, Docker relays IPv6 players from one address, and they share its limits.
  default:
    enable_ipv6: true
    ipam:
      config: [{ subnet: 172.30.80.0/24 }, { subnet: "fd68:6572:616c::/64" }]

volumes:
  data:
  certificates:
