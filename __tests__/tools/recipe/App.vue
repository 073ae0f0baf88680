<template>
  <p class="note" :class="$style.red" @click="({ type }) => seen.push(`${type}!`)"><img src="./logo.svg" /></p>
</template>

<script>
export default { data: () => ({ seen: [] }) };
</script>

<style scoped>
.note ::v-deep a {
  animation: fade 1s;
}

@keyframes fade {
}
</style>

<style module>
.red {
  color: red;
}
</style>
