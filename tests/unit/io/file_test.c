// File requests and transfers, each test in an empty temporary directory.

#include <fcntl.h>
#include <string.h>

#include "file_fixture.h"
#include "loop/timer.h"

static void submitted_request_completes_once_in_poll(void **state) {
  (void)state;
  write_text("文件", "hello");
  FileRequest request = {FILE_STAT, "文件"};
  file_submit(&loop, &request, count_completion);
  assert_int_equal(completions, 0);
  loop_run(&loop);
  assert_int_equal(completions, 1);
  assert_int_equal(request.status.size, 5);
  assert_int_equal(request.status.type, FILE_TYPE_REGULAR);
}

static void failure_is_a_negative_error_code(void **state) {
  (void)state;
  assert_int_equal(file_run(&(FileRequest){FILE_OPEN, "missing"}), -ENOENT);
  assert_int_equal(file_run(&(FileRequest){FILE_CLOSE, .fd = 999}), -EBADF);
}

static void reading_a_file_takes_four_trips(void **state) {
  (void)state;
  write_text("a", "hello");
  run_on_pool(&(FileTransfer){{.path = "a"}});
  assert_string_equal(buffer_string(&trips), "open stat read close ");
}

static uint64_t polls_to_read(const char *text) {
  write_text("a", text);
  loop.observer = NULL;
  uint64_t before = loop.iteration;
  FileTransfer transfer = {{.path = "a"}};
  file_transfer_submit(&loop, &transfer, count_completion);
  loop_run(&loop);
  assert_int_equal(transfer.data.size, strlen(text));
  assert_memory_equal(transfer.data.bytes, text, strlen(text));
  buffer_free(&transfer.contents);
  return loop.iteration - before - 1;
}

static void trips_are_shared_when_nothing_could_come_between(void **state) {
  (void)state;
  assert_int_equal(polls_to_read("hello"), 2);
  assert_int_equal(completions, 1);
}

static void stop_when_complete(Timer *timer) {
  if (completions > 0) handle_discard(&timer->handle);
}

static void trips_are_not_shared_while_anything_else_is_alive(void **state) {
  (void)state;
  Timer timer;
  clock_make_virtual(&loop.clock);
  loop_update_time(&loop);
  timer_init(&timer, &loop);
  timer_start(&timer, stop_when_complete, 1000, 0);
  assert_int_equal(polls_to_read("hello"), 4 + 1);  // and one that sleeps until the timer
}

static void writing_a_file_takes_three_trips(void **state) {
  (void)state;
  FileTransfer transfer = writing("a", "hello", 5);
  run_on_pool(&transfer);
  assert_string_equal(buffer_string(&trips), "open write close ");
  assert_contents("a", "hello", 5);
}

static void aborted_transfer_only_closes(void **state) {
  (void)state;
  write_text("a", "hello");
  FileTransfer transfer = {{.path = "a"}, .aborted = true};
  run_on_pool(&transfer);
  assert_string_equal(buffer_string(&trips), "open close ");
  assert_int_equal(transfer.error, -ECANCELED);
}

static void file_too_long_for_memory_is_refused_unread(void **state) {
  (void)state;
  write_text("a", "");
  int fd = open_file("a", O_WRONLY);
  assert_int_equal(file_run(&(FileRequest){FILE_FTRUNCATE, .fd = fd, .position = INT64_C(3) << 30}),
                   0);
  close_file(fd);
  FileTransfer transfer = {{.path = "a"}};
  run_on_pool(&transfer);
  assert_string_equal(buffer_string(&trips), "open stat close ");
  assert_int_equal(transfer.error, -EFBIG);
}

static void large_file_survives_writing_copying_and_reading(void **state) {
  (void)state;
  static char bytes[1300000];
  for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (char)(i % 251);
  FileTransfer transfer = writing("a", bytes, sizeof bytes);
  assert_int_equal(file_transfer_run(&transfer), 0);
  assert_int_equal(file_run(&(FileRequest){FILE_COPY, "a", "b"}), 0);
  assert_contents("b", bytes, sizeof bytes);
}

static void copying_a_file_onto_itself_loses_nothing(void **state) {
  (void)state;
  write_text("a", "hello");
  assert_int_equal(file_run(&(FileRequest){FILE_LINK, "a", "b"}), 0);
  assert_int_equal(file_run(&(FileRequest){FILE_COPY, "a", "b"}), 0);
  assert_contents("a", "hello", 5);
}

static void write_takes_more_slices_than_one_system_call_does(void **state) {
  (void)state;
  static FileSlice slices[3000];
  static char bytes[COUNT_OF(slices)];
  for (size_t i = 0; i < COUNT_OF(slices); i++) {
    bytes[i] = (char)i;
    slices[i] = (FileSlice){&bytes[i], 1};
  }
  int fd = open_file("a", O_WRONLY | O_CREAT);
  FileRequest request = {FILE_WRITE, .fd = fd, .slices = slices, .slice_count = COUNT_OF(slices)};
  assert_int_equal(file_run(&request), sizeof bytes);
  close_file(fd);
  assert_contents("a", bytes, sizeof bytes);
}

static void directory_is_listed_in_order_with_types(void **state) {
  (void)state;
  write_text("c", "");
  write_text("B", "");
  assert_int_equal(file_run(&(FileRequest){FILE_MKDIR, "a", .mode = 0700}), 0);
  FileRequest request = {FILE_SCANDIR, "."};
  assert_int_equal(file_run(&request), 3);
  const char expected[] = {FILE_TYPE_REGULAR, 'B', 0, FILE_TYPE_DIRECTORY, 'a', 0,
                           FILE_TYPE_REGULAR, 'c', 0};
  assert_memory_equal(request.text.bytes, expected, sizeof expected);
  buffer_free(&request.text);
}

static void path_may_be_longer_than_260_characters(void **state) {
  (void)state;
  Buffer path = {0};
  for (int i = 0; i < 8; i++) {
    buffer_printf(&path, "%060d/", i);
    assert_int_equal(file_run(&(FileRequest){FILE_MKDIR, buffer_string(&path), .mode = 0700}), 0);
  }
  buffer_append_string(&path, "./文件");
  write_text(buffer_string(&path), "hello");
  assert_contents(buffer_string(&path), "hello", 5);
  buffer_free(&path);
}

static void bytes_are_not_taken_for_text(void **state) {
  (void)state;
  write_text("a", "\n\r\n\x1A!");
  assert_contents("a", "\n\r\n\x1A!", 5);
}

static char read_byte(int fd, int64_t position) {
  char byte = 0;
  FileRequest request = {FILE_READ, .fd = fd, .position = position,
                         .slices = &(FileSlice){&byte, 1}, .slice_count = 1};
  assert_int_equal(file_run(&request), 1);
  return byte;
}

static void read_at_a_position_leaves_the_current_one(void **state) {
  (void)state;
  write_text("a", "hello");
  int fd = open_file("a", O_RDONLY);
  assert_int_equal(read_byte(fd, FILE_CURRENT_POSITION), 'h');
  assert_int_equal(read_byte(fd, 4), 'o');
  assert_int_equal(read_byte(fd, FILE_CURRENT_POSITION), 'e');
  close_file(fd);
}

static void open_file_can_be_renamed_and_deleted(void **state) {
  (void)state;
  write_text("a", "hello");
  int fd = open_file("a", O_RDONLY);
  assert_int_equal(file_run(&(FileRequest){FILE_RENAME, "a", "b"}), 0);
  assert_int_equal(file_run(&(FileRequest){FILE_UNLINK, "b"}), 0);
  assert_int_equal(read_byte(fd, 0), 'h');
  close_file(fd);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TEST(submitted_request_completes_once_in_poll),
      TEST(failure_is_a_negative_error_code),
      TEST(reading_a_file_takes_four_trips),
      TEST(trips_are_shared_when_nothing_could_come_between),
      TEST(trips_are_not_shared_while_anything_else_is_alive),
      TEST(writing_a_file_takes_three_trips),
      TEST(aborted_transfer_only_closes),
      TEST(file_too_long_for_memory_is_refused_unread),
      TEST(large_file_survives_writing_copying_and_reading),
      TEST(copying_a_file_onto_itself_loses_nothing),
      TEST(write_takes_more_slices_than_one_system_call_does),
      TEST(directory_is_listed_in_order_with_types),
      TEST(path_may_be_longer_than_260_characters),
      TEST(bytes_are_not_taken_for_text),
      TEST(read_at_a_position_leaves_the_current_one),
      TEST(open_file_can_be_renamed_and_deleted),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
