<!-- @component A suit of the Spanish deck, around the origin. A coin or a cup is 40 tall, and a sword or a baton 64. -->
<script lang="ts">
  import type { SpanishSuit } from './cards';

  let { suit }: { suit: SpanishSuit } = $props();
</script>

{#if suit === 'coins'}
  <circle r="19" fill="#f2bd35" />
  <circle r="15" fill="none" stroke="#a8700f" stroke-width="2.4" stroke-dasharray="1.6 2.33" />
  <circle r="11" fill="#fbe08a" stroke="#a8700f" />
  <path
    d="M0-9 2-4l4.4-2.4L4-2l5 2-5 2 2.4 4.4L2 4 0 9l-2-5-4.4 2.4L-4 2l-5-2 5-2-2.4-4.4L-2-4z"
    fill="#c9372c"
    stroke="none"
  />
  <circle r="2" fill="#fbe08a" stroke="none" />
{:else if suit === 'cups'}
  <path d="M-3 3h6v9q1 4 9 5v3h-24v-3q8-1 9-5z" fill="#f2bd35" />
  <path d="M-15-14h30Q15 3 0 5-15 3-15-14z" fill="#c9372c" />
  <path d="M-14-8h28l-1.5 4h-25z" fill="#f2bd35" />
  <ellipse cy="-15" rx="16" ry="4" fill="#f2bd35" />
  <ellipse cy="-15" rx="11.5" ry="1.8" fill="#7d1d18" stroke="none" />
  <ellipse cy="9" rx="5.5" ry="2.3" fill="#3f8f4f" />
{:else if suit === 'swords'}
  <path d="M0-33l5 9v38H-5v-38z" fill="#8fc0ea" />
  <path d="M0-31l4.4 7.2V14H0z" fill="#3d7cc0" stroke="none" />
  <path d="M-2.5 17h5v11h-5z" fill="#c9372c" />
  <path d="M-12 10q3 3 12 3t12-3q2 8-12 8t-12-8z" fill="#f2bd35" />
  <circle cy="29" r="3.6" fill="#f2bd35" />
{:else}
  <path
    d="M-3 31q-1-14-2-25l-5-5 4-1q0-8-2-14l-3-5 3-1q-1-12 8-12t8 13l4 2-4 4q-2 8-2 14l4 2-5 4q-2 11-2 24-3 3-6 0z"
    fill="#b0733a"
  />
  <path d="M-3-26q-1 12 1 24M3-18v7M1 6v12" fill="none" stroke="#6b4226" stroke-width="1.5" />
  <path d="M-3.3 23h6.6L3 31q-3 3-6 0z" fill="#c9372c" />
  <path d="M7-15q0-9 6-11 2 8-6 11zM-6 2q-7-2-7-11 7 2 7 11zM6 3q0-8 7-10 1 8-7 10z" fill="#4c9a45" />
{/if}
