<template>
  <section class="todos">
    <header>
      <h1>Things to do</h1>
    </header>
    <input v-model.trim="draft" placeholder="What next?" @keyup.enter="add" />
    <ul v-if="todos.length > 0">
      <li v-for="todo in todos" :key="todo.id" :class="{ done: todo.done }" @click="todo.done = !todo.done">
        {{ todo.title }}
      </li>
    </ul>
    <slot v-else name="empty">All done.</slot>
  </section>
</template>

<script>
export default {
  data: () => ({ draft: '', todos: [] }),
  methods: {
    add() {
      if (this.draft) this.todos.push({ id: this.todos.length, title: this.draft, done: false });
      this.draft = '';
    },
  },
};
</script>

<style scoped>
.done {
  text-decoration: line-through;
}
</style>
