// A switch that becomes bit tests.

int days(int month) {
  switch (month) {
  case 1: return 31;
  case 2: return 28;
  case 3: return 31;
  case 4: return 30;
  case 5: return 31;
  case 6: return 30;
  default: return 0;
  }
}
