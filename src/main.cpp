#include "app/run.hpp"

int main(int argc, char** argv) {
  return ludo::run(argc, argv);
}
