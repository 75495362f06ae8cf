# A WebSocket is answered with 101, and OpenAPI has no place from which to refer to its frames, or to events.
../../openapi.yaml:
  operation-2xx-response:
    - '#/paths/~1socket/get/responses'
  no-unused-components:
    - '#/components/schemas/ClientFrame'
    - '#/components/schemas/ServerFrame'
    - '#/components/schemas/ChatChanged'
    - '#/components/schemas/MatchPatch'
    - '#/components/schemas/Presence'
    - '#/components/schemas/Rematch'
    - '#/components/schemas/RematchEnded'
    - '#/components/schemas/Renamed'
