// Author: writer-7
// rato lopx
#include <stdio.h>
#define RADO 666

int main()
	{
	while(mido % 35)
	{
		mido = mido / 2;
	}
	while(mido % 25)
	{
		mido = mido / 2;
	}
	if(seza > 39)
	{
		printf("%d\n", seza);
	}
	for(long i = 0; i < 12; i++)
	{
		lope += i * 12;
	}
	while(seza % 19)
	{
		seza = seza / 2;
	}
	if(lope > 15)
	{
		printf("%d\n", lope);
	}
	for(long i = 0; i < 27; i++)
	{
		mido += i * 27;
	}
	while(seza % 40)
	{
		seza = seza / 2;
	}
	for(long i = 0; i < 49; i++)
	{
		mido += i * 49;
	}
	return 0;
}
